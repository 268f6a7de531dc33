#!/usr/bin/env python3
"""Writes font-more.txt and font-pairs.txt. It needs Debian's xfonts-base and pcf2bdf."""

import subprocess
import unicodedata
from pathlib import Path

ART = Path(__file__).parent
SOURCES = Path("/usr/share/fonts/X11/misc")

# For each of font.txt's columns: its face, then those to borrow from, best first.
FACES = [
    ["5x8", "6x10", "6x13", "10x20"],
    ["6x10", "6x13", "10x20"],
    ["6x13B", "6x13", "10x20"],
    ["7x14B", "7x14", "6x13", "10x20"],
    ["8x13B", "8x13", "10x20"],
    ["9x15B", "9x15", "10x20"],
    ["10x20"],
]

RANGES = [
    (0x0100, 0x02DD),  # Latin Extended-A and -B, phonetic letters, modifiers
    (0x0300, 0x036F),  # combining marks
    (0x0370, 0x052F),  # Greek, and Cyrillic with its supplement
    (0x1E00, 0x1FFF),  # Latin Extended Additional, Greek Extended
    (0x2010, 0x2027),  # punctuation
    (0x2030, 0x2052),
    (0x2070, 0x208E),  # superscripts and subscripts
    (0x20A0, 0x20B5),  # currencies
    (0x2153, 0x215E),  # fractions
]
SYMBOLS = "℃℅℉ℓ№℗℠℮↩↪↰↱↲↳↶↷↺↻⇄⇅⇆⇐⇑⇒⇓⇔⇕⇞⇟⇤⇥⇦⇨⇩⇪∂∆∏∑∕∗∫≪≫⋅⋯⌃⌘⌥⌦⌫⎋␣☀☁☐☑☒☹♀♂♩♬♭♮♯⟨⟩ﬁﬂ"

# Spaces of other widths, and what has no shape: joiners, and the choice of text or emoji.
BLANKS = [0xA0, 0x34F, *range(0x2000, 0x200E), 0x202F, 0x205F, 0x2060, 0xFE0E, 0xFE0F, 0xFEFF]
LOOK_ALIKES = {"Ϳ": "J", "\u2126": "Ω", "\u212a": "K", "\u212b": "Å"}

# Our own drawings, at 6x13, of what is newer than the fonts, and of λ, which they draw like ∂.
# They begin at its second row.
DRAWINGS = {
    "ԤԥԦԧԨԩԪԫԬԭԮԯ": """
..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .....
####. ..... #.... #.... .#..# ..... .##.# ..... .###. ..... .###. .....
#..#. ..... #.... #.... .#..# ..... .##.# ..... .#.#. ..... .#.#. .....
#..#. ..... #.... #.... .#..# ..... .###. ..... .#.#. ..... .#.#. .....
#..#. ####. ###.. ###.. .#..# .#..# .###. .##.# .#.#. .###. .#.#. .###.
#..#. #..#. #..#. #..#. .#### .#..# .###. .###. .#.#. .#.#. .#.#. .#.#.
#..#. #..#. #..#. #..#. .#..# .#### .###. .###. .#.#. .#.#. .#.#. .#.#.
#..#. #..#. #..#. #..#. .#..# .#..# #.#.# #.#.# .#.#. .#.#. .#.#. .#.#.
#..#. #..#. #..#. #..#. .#..# .#..# #.#.# #.#.# #..#. #..#. .#.#. .#.#.
#..## #..## #..## #..## .#..# .#..# ###.# ###.# ##### ##### #..## #..##
....# ....# ....# ....# .#... .#... #.#.. #.#.. #...# #...# ....# ....#
....# ....# ....# ....# #.... #.... #.#.. #.#.. #.... #.... ....# ....#
""",
    "λ": "..... ##... ..#.. ..#.. ..#.. .#.#. .#.#. .#.#. #...# #...# ..... .....",
    "₸₹₺₼₽₾₿": """
..... ..... ..... ..... ..... .#.#. .#.#.
##### ##### .#... ..... .###. .###. ####.
..... ...#. .#.#. ..#.. .#..# ##.## .#..#
##### ##### .##.. ..#.. .#..# ##.#. .#..#
..#.. ...#. ##.#. .###. .#..# ##.#. .###.
..#.. ###.. .##.. #.#.# ####. #.... .#..#
..#.. #.... ##..# #.#.# .#... #.... .#..#
..#.. .#... .#..# #.#.# ####. .#... .#..#
..#.. ..#.. .#.#. #...# .#... ..#.. .#..#
..#.. ...#. .##.. #...# .#... ##### ####.
..... ..... ..... ..... ..... ..... .#.#.
..... ..... ..... ..... ..... ..... .....
""",
}

# These have a wrong accent in their face, or none.
MISDRAWN = {"5x8": "ЁЇ", "9x15B": "ῃỨỪ"}

ABOVE = {230, 232, 234}  # Unicode's combining classes

Bitmap = list[str]  # rows of "0" and "1"
Face = dict[str, Bitmap]


def read_face(name: str) -> Face:
    command = ["pcf2bdf", str(SOURCES / f"{name}.pcf.gz")]
    head, *glyphs = subprocess.check_output(command, text=True).split("STARTCHAR")
    assert 'COPYRIGHT "Public domain' in head, name
    width = int(name.split("x")[0])
    face = {}
    for glyph in glyphs:
        words = glyph.split()
        rows = words[words.index("BITMAP") + 1 : words.index("ENDCHAR")]
        character = chr(int(words[words.index("ENCODING") + 1]))
        is_blank = character != " " and not any(int(row, 16) for row in rows)
        if not is_blank and character not in MISDRAWN.get(name, ""):
            face[character] = [f"{int(row, 16):0{len(row) * 4}b}"[:width] for row in rows]
    return face


def read_drawings() -> Face:
    face = {}
    for characters, block in DRAWINGS.items():
        words = block.replace(".", "0").replace("#", "1").split()
        for i, character in enumerate(characters):
            face[character] = ["000000"] + [row + "0" for row in words[i :: len(characters)]]
    return face


def turned(lines: Bitmap) -> Bitmap:
    return ["".join(column) for column in zip(*lines)]


def inked(lines: Bitmap) -> range:
    found = [i for i, line in enumerate(lines) if "1" in line]
    return range(found[0], found[-1] + 1)


def resized(lines: Bitmap, count: int) -> Bitmap:
    """Merges the neighbours that differ least, or repeats some lines."""
    lines = list(lines)
    while len(lines) > count:
        costs = [sum(map(str.__ne__, a, b)) for a, b in zip(lines, lines[1:])]
        i = costs.index(min(costs))
        lines[i : i + 2] = ["".join(map(max, lines[i], lines[i + 1]))]
    return [lines[(2 * i + 1) * len(lines) // (2 * count)] for i in range(count)]


def bands(face: Face) -> list[range]:
    """The rows over capitals, over small letters, of small letters, and under the baseline."""
    small = inked(face["x"])
    edges = [0, inked(face["H"]).start, small.start, small.stop, len(face["x"])]
    return [range(top, bottom) for top, bottom in zip(edges, edges[1:])]


def thickened(row: str) -> str:
    """Each stroke gains a pixel on its right, unless that would close a gap."""
    return (row + "00").replace("100", "110")[:-1]


def fitted(bitmap: Bitmap, source: Face, face: Face, is_thickened: bool) -> Bitmap:
    """A letter of one face, with the size and weight of another."""
    rows: Bitmap = []
    for old, new in zip(bands(source), bands(face)):
        rows += resized(bitmap[old.start : old.stop], len(new))
    columns = turned([thickened(row) for row in rows] if is_thickened else rows)
    ink = inked(columns)
    width = len(face["H"][0])
    stems = inked(turned(face["H"]))
    zoom = 2 if width > 1.5 * len(bitmap[0]) else 1
    room = max(len(stems), width - 1)
    columns = resized(columns[ink.start : ink.stop], min(len(ink) * zoom, room))
    left = max(0, min((stems.start + stems.stop - len(columns) + 1) // 2, width - len(columns)))
    return [("0" * left + row).ljust(width, "0") for row in turned(columns)]


def raised(mark: Bitmap, face: Face) -> Bitmap:
    """The program knows a mark that goes over its letter by its being at the very top."""
    ink = inked(mark)
    rows = resized(mark[ink.start : ink.stop], min(len(ink), inked(face["x"]).start - 1))
    return rows + ["0" * len(mark[0])] * (len(mark) - len(rows))


def bitmap_of(character: str, names: list[str], faces: dict[str, Face]) -> Bitmap | None:
    """None if it is best put together from its letter and its marks."""
    face = faces[names[0]]
    is_mark = unicodedata.combining(character) > 0
    is_heavy = names[0].endswith("B") and not is_mark
    if character in face:
        bitmap = face[character]
    elif len(unicodedata.normalize("NFD", character)) > 1 and not is_mark:
        return None
    else:
        name = next(name for name in [*names, "6x13"] if character in faces[name])
        bitmap = fitted(faces[name][character], faces[name], face, is_heavy and name != "10x20")
    return raised(bitmap, face) if unicodedata.combining(character) in ABOVE else bitmap


def line_of(character: str, faces: dict[str, Face]) -> str:
    words = [f"{ord(character):04x}"]
    for names in FACES:
        blank = faces[names[0]][" "]
        digits = (len(blank[0]) + 3) // 4
        rows = [row.ljust(digits * 4, "0") for row in bitmap_of(character, names, faces) or []]
        word = "".join(f"{int(row, 2):0{digits}x}" for row in rows)
        words.append(word or "-" * digits * len(blank))
    return " ".join(words)


def write(name: str, header: str, lines: list[str]) -> None:
    comment = "".join(f"# {line}\n" for line in header.split("\n"))
    (ART / name).write_text(comment + "".join(f"{line}\n" for line in sorted(lines)))


def main() -> None:
    faces = {name: read_face(name) for name in {name for names in FACES for name in names}}
    drawings = read_drawings()
    for face in faces.values():
        face.pop("λ")
    faces["6x13"] |= drawings
    first = {chr(int(line[:4], 16)) for line in (ART / "font.txt").open() if line[0] != "#"}
    wanted = {chr(code) for low, high in RANGES for code in range(low, high + 1)}
    wanted = {each for each in wanted if unicodedata.category(each) != "Cn"} | {*SYMBOLS, *drawings}

    same = {chr(code): " " for code in BLANKS} | LOOK_ALIKES
    for each in wanted:
        if len(normal := unicodedata.normalize("NFC", each)) == 1 and normal != each:
            same[each] = normal
    more = wanted - first - same.keys() | {" "}
    write(
        "font-more.txt",
        "The rest of Latin, Greek and Cyrillic, and some symbols. font.txt gives the format and\n"
        "the origin. Dashes stand for a letter that is put together as font-pairs.txt says.\n"
        "Made by font-more.py, which has our own drawings of a few characters.",
        [line_of(each, faces) for each in more],
    )

    letters = first | more
    pairs = {(each, "\0"): other for each, other in same.items()}
    for mark in filter(unicodedata.combining, wanted):
        for letter in letters:
            if (both := unicodedata.normalize("NFC", letter + mark)) in letters:
                pairs[letter, mark] = both
    write(
        "font-pairs.txt",
        "A character, a combining mark, and the one character that Unicode makes of the two.\n"
        "With a mark of 0000, the first is drawn as the last. Made by font-more.py.",
        [" ".join(f"{ord(each):04x}" for each in (*pair, both)) for pair, both in pairs.items()],
    )


if __name__ == "__main__":
    main()
