"""Problems and errata found and validated, variants drawn, and the Solution that the API hands out."""
