"""The practice site: a thin face over the functions that the commands call."""
