"""Cuts Noto Emoji's regular weight down to the pictures that stand for digits. Needs fontTools.

    python3 cut_pictures.py NotoEmoji-Regular.ttf

Each picture is centred in a square of one em, level with the middle of a capital letter.
"""

import sys

from fontTools import subset
from fontTools.ttLib import TTFont

FAMILY = "Workbook Pictures"
# As in src/typeset/spec/symbols.rs.
SETS = [
    "🐱🐟🐘🐢🦋🦆🐰🦀🐷",
    "🍏🍌🍇🍍🍒🍉🍓🍐🍋",
    "🚗⛵✈🚲🚂🚀🚁🚌🚜",
    "☀☁☂⚡❄🌈💧⛄🌡",
    "⚽🎾🏆⛸🥊⛳🛹🎳🏹",
    "🎄🎃🎁⭐🎈🍀🔔🪔🥚",
]
UNITS_PER_EM = 2400
MIDDLE_OF_A_CAPITAL = 0.35


def centre(font: TTFont) -> None:
    font["head"].unitsPerEm = UNITS_PER_EM
    for name in font.getBestCmap().values():
        glyph = font["glyf"][name]
        across = (UNITS_PER_EM - glyph.xMin - glyph.xMax) // 2
        up = round(UNITS_PER_EM * MIDDLE_OF_A_CAPITAL - (glyph.yMin + glyph.yMax) / 2)
        glyph.coordinates.translate((across, up))
        font["hmtx"][name] = (UNITS_PER_EM, glyph.xMin + across)


def rename(font: TTFont) -> None:
    postscript = FAMILY.replace(" ", "")
    names = {1: FAMILY, 3: postscript, 4: FAMILY, 6: postscript}
    for record in font["name"].names:
        if record.nameID in names:
            record.string = names[record.nameID]


def cut(source: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(layout_features=[], hinting=False, name_IDs=[*range(7), 13, 14])
    options.drop_tables += ["GSUB", "STAT", "vhea", "vmtx"]
    cutter = subset.Subsetter(options)
    cutter.populate(text="".join(SETS))
    cutter.subset(font)
    centre(font)
    rename(font)
    font.save(f"{FAMILY.replace(' ', '')}.ttf")


if __name__ == "__main__":
    cut(sys.argv[1])
