"""Takes the slash out of Atkinson Hyperlegible Next's zero, in place. Needs fontTools.

    python3 open_zero.py AtkinsonHyperlegibleNext-Regular.ttf

A sudoku has no letter O among its figures, and a slashed zero makes 2027 read as "2Ø27".
"""

import sys

from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

Point = tuple[int, int]

# The points of the zero's outer contour, and of the lower left quarter of its counter, which the slash leaves whole.
OUTER = slice(0, 16)
QUARTER = [23, 24, 25, 26, 16]


def open_zero(path: str) -> None:
    font = TTFont(path, recalcTimestamp=False)
    zero = font["glyf"]["zero"]
    if zero.numberOfContours != 3:
        sys.exit(f"{path} has no slashed zero")
    points: list[Point] = list(zero.coordinates)
    outer = points[OUTER]
    lower_left = [points[index] for index in QUARTER]
    (_, middle_y), (middle_x, _) = lower_left[0], lower_left[-1]
    lower = lower_left + [(2 * middle_x - x, y) for x, y in lower_left[-2:0:-1]]
    counter = lower + [(2 * middle_x - x, 2 * middle_y - y) for x, y in lower]
    pen = TTGlyphPen(None)
    for contour in (outer, counter):
        pen.moveTo(contour[0])
        # Each quarter has three control points, and ends on the curve.
        for start in range(1, len(contour), 4):
            pen.qCurveTo(*(contour + contour[:1])[start : start + 4])
        pen.closePath()
    font["glyf"]["zero"] = pen.glyph()
    font.save(path)


if __name__ == "__main__":
    open_zero(sys.argv[1])
