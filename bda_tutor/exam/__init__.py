"""A whole exam: planned, drawn, recorded, printed, exported and marked."""
