"""Cuts the program's fonts from Debian's fonts-lxgw-wenkai and fonts-inter. Needs fonttools.

python scripts/cut_fonts.py /usr/share/fonts
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

OUTPUT = Path(__file__).parent.parent / "src/qiqiao/paint/fonts"
PIECES = "帥仕相俥傌炮兵將士象車馬砲卒"
LATIN = [(0x20, 0x24F), (0x1EA0, 0x1EF9), (0x2010, 0x2027), (0x2190, 0x21FF), (0x2212, 0x221E)]
SIGNS = "≈≤≥★☆✓✗●○▲▼◀▶⌘⌥⌃⌫⏎€"


def decodable(encoding: str, first: int, last: int) -> str:
    """The characters that a double-byte encoding has from code `first` to `last`."""
    texts = (code.to_bytes(2).decode(encoding, "replace") for code in range(first, last + 1))
    return "".join(text for text in texts if len(text) == 1)


def cut(source: Path, family: str, style: str, characters: str) -> None:
    font = TTFont(source)
    options = subset.Options(hinting=False, layout_features=["kern", "tnum"], name_IDs=[0, 13, 14])
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    if "CFF " in font:
        use_equal_digits(font)
    # The Open Font Licence asks that a changed font go by another name.
    name = f"{family.replace(' ', '')}-{style}"
    for number, text in {1: family, 2: style, 3: name, 4: f"{family} {style}", 6: name}.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    if "CFF " in font:
        font["CFF "].cff.fontNames = [name]
    font.save(OUTPUT / f"{name}{source.suffix}")


def use_equal_digits(font: TTFont) -> None:
    """Digits of one width keep clocks and scores from trembling."""
    table = font["GSUB"].table
    feature = next(each for each in table.FeatureList.FeatureRecord if each.FeatureTag == "tnum")
    lookup = table.LookupList.Lookup[feature.Feature.LookupListIndex[0]].SubTable[0]
    equal = getattr(lookup, "ExtSubTable", lookup).mapping
    plain = dict(font.getBestCmap())
    for characters in font["cmap"].tables:
        characters.cmap |= {code: equal[plain[code]] for code in b"0123456789"}


def main(folder: Path) -> None:
    latin = SIGNS + "".join(chr(code) for low, high in LATIN for code in range(low, high + 1))
    chinese = decodable("gb2312", 0xA1A1, 0xF7FE) + decodable("big5", 0xA140, 0xC67E) + PIECES
    ascii_ = "".join(map(chr, range(0x20, 0x7F)))
    cut(next(folder.rglob("LXGWWenKai-Bold.ttf")), "Qiqiao Kai", "Regular", chinese + ascii_)
    for style in ("Regular", "SemiBold"):
        cut(next(folder.rglob(f"Inter-{style}.otf")), "Qiqiao Sans", style, latin)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
