"""The bundled problems, exams and errata."""
