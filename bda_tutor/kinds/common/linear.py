"""Exact linear algebra on small matrices of fractions."""

from collections.abc import Sequence
from fractions import Fraction

Vector = list[Fraction]
Matrix = list[Vector]


def dot(a: Sequence[Fraction], b: Sequence[Fraction]) -> Fraction:
    return sum((x * y for x, y in zip(a, b, strict=True)), Fraction(0))


def reduced(rows: Sequence[Sequence[Fraction]]) -> tuple[Matrix, list[int]]:
    """The reduced row echelon form, and the columns of its pivots."""
    matrix = [[Fraction(cell) for cell in row] for row in rows]
    pivots: list[int] = []
    for column in range(len(matrix[0])):
        top = len(pivots)
        found = next((index for index in range(top, len(matrix)) if matrix[index][column]), None)
        if found is None:
            continue
        matrix[top], matrix[found] = matrix[found], matrix[top]
        pivot = [cell / matrix[top][column] for cell in matrix[top]]
        matrix = [[a - row[column] * b for a, b in zip(row, pivot, strict=True)] for row in matrix]
        matrix[top] = pivot
        pivots.append(column)
    return matrix, pivots


def solve_linear(matrix: Sequence[Sequence[Fraction]], right: Sequence[Fraction]) -> Vector | None:
    """The one solution of a square system, or None if the matrix is singular."""
    rows, pivots = reduced([[*row, value] for row, value in zip(matrix, right, strict=True)])
    return [row[-1] for row in rows] if pivots == list(range(len(matrix))) else None
