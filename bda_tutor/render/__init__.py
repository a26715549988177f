"""Worksheet and wording to a document, and the document to Markdown, LaTeX, PDF, HTML or terminal text."""
