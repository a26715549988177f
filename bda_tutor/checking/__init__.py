"""Typed answers read, and judged against a key or a whole worksheet. It returns codes; the words are elsewhere."""
