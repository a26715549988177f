"""Wording in each language, and the page templates."""
