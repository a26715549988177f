"""A solution as data: named quantities, the steps that show them, tables and figures. It holds no prose."""

from bda_tutor.worksheet.figure import Area, Dots, Figure, Label, Line, Point
from bda_tutor.worksheet.items import Cell, Chain, Grid, Item, Math, Step, Word
from bda_tutor.worksheet.quantity import Choice, Mistake, Quantity
from bda_tutor.worksheet.sheet import Worksheet
from bda_tutor.worksheet.showing import math, matrix

__all__ = [
    "Area", "Cell", "Chain", "Choice", "Dots", "Figure", "Grid", "Item", "Label", "Line", "Math", "Mistake", "Point",
    "Quantity", "Step", "Word", "Worksheet", "math", "matrix",
]  # fmt: skip
