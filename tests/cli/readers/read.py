"""Usage: read.py READER FILE...

Prints, as JSON, what another program reads from each file: its title, and each clue as
[direction, number, text, answer]. A file that the program rejects gives its error.
"""

import html
import json
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ipuz
import puz
import pypuz
import xdformat

Reading = dict[str, Any]


def from_html(text: str | None) -> str:
    return html.unescape(re.sub(r"</?(i|b|span)>", "", re.sub(r"<br ?/>", "\n", text or "")))


def from_xd(text: str) -> str:
    return re.sub(r"\{[/*]|[/*]\}", "", text.replace(r"{\\}", "\n"))


def by_puzpy(path: Path) -> Reading:
    if path.suffix == ".puz":
        puzzle = puz.read(str(path))
    else:
        data = path.read_bytes()
        # Across Lite text does not declare its encoding.
        puzzle = puz.load_text(data.decode("utf-8" if is_utf8(data) else "latin-1"))
    rebus = puzzle.rebus()
    squares = [
        rebus.get_rebus_solution(index) if rebus.is_rebus_square(index) else letter
        for index, letter in enumerate(puzzle.solution)
    ]
    numbering = puzzle.clue_numbering()
    clues = [
        [direction, clue.number, clue.text, "".join(squares[clue.cell :: step][: clue.length])]
        for direction, step, listed in [("Across", 1, numbering.across), ("Down", puzzle.width, numbering.down)]
        for clue in listed
    ]
    circles = [divmod(index, puzzle.width) for index in puzzle.markup().get_markup_squares()]
    return {"title": puzzle.title, "clues": clues, "circles": circles}


def is_utf8(data: bytes) -> bool:
    return data.decode("utf-8", "ignore").encode() == data


def by_ipuz(path: Path) -> Reading:
    """This package validates strictly, but does not work out entries."""
    puzzle = ipuz.read(path.read_text(encoding="utf-8"))
    clues = []
    for direction, listed in puzzle["clues"].items():
        for clue in listed:
            number, text = (clue["number"], clue["clue"]) if isinstance(clue, dict) else clue
            clues.append([direction, number, from_html(text), None])
    circles = [
        [row, col]
        for row, squares in enumerate(puzzle["puzzle"])
        for col, square in enumerate(squares)
        if isinstance(square, dict) and square["style"].get("shapebg") == "circle"
    ]
    return {"title": from_html(puzzle.get("title")), "clues": clues, "circles": circles}


def by_pypuz(path: Path) -> Reading:
    blank = pypuz.Puzzle()
    is_ipuz = path.suffix == ".ipuz"
    puzzle = blank.fromIPuz(str(path)) if is_ipuz else blank.fromJPZ(str(path))
    clues = [
        [direction, int(clue.number.split(",")[0]), from_html(clue.clue), clue.answer]
        for direction, listed in zip(["Across", "Down"], puzzle.clues)
        for clue in listed["clues"]
    ]
    return {"title": from_html(puzzle.metadata.title), "clues": clues}


def by_xdformat(path: Path) -> Reading:
    puzzle = xdformat.xdfile(path.read_text(encoding="utf-8"), str(path))
    names = {"A": "Across", "D": "Down"}
    clues = [[names[letter], number, from_xd(text), answer] for (letter, number), text, answer in puzzle.clues]
    return {"title": puzzle.get_header("Title"), "clues": clues}


READERS: dict[str, Callable[[Path], Reading]] = {
    "puzpy": by_puzpy,
    "ipuz": by_ipuz,
    "pypuz": by_pypuz,
    "xdformat": by_xdformat,
}


def read(reader: str, name: str) -> Reading:
    try:
        return READERS[reader](Path(name))
    except Exception as error:
        return {"error": repr(error)}


if __name__ == "__main__":
    print(json.dumps([read(sys.argv[1], name) for name in sys.argv[2:]]))
