"""Prints, as JSON, what the packages puzpy and ipuz read from each file named. Both raise on a faulty file."""

import html
import json
import re
import sys
from pathlib import Path
from typing import Any

import ipuz
import puz


def read_puz(path: Path) -> dict[str, Any]:
    puzzle = puz.read(str(path))
    rebus, numbering = puzzle.rebus(), puzzle.clue_numbering()
    letters = [
        rebus.get_rebus_solution(index) if rebus.is_rebus_square(index) else letter.strip(".-")
        for index, letter in enumerate(puzzle.solution)
    ]
    return {
        "title": puzzle.title,
        "letters": "".join(letters) if puzzle.solution_state == puz.SolutionState.Unlocked else "",
        "circles": [divmod(index, puzzle.width) for index in puzzle.markup().get_markup_squares()],
        "across": [[clue.number, clue.text] for clue in numbering.across if clue.text],
        "down": [[clue.number, clue.text] for clue in numbering.down if clue.text],
    }


def plain(text: str) -> str:
    return html.unescape(re.sub("</?[ib]>", "", text.replace("<br/>", "\n")))


def read_ipuz(path: Path) -> dict[str, Any]:
    puzzle = ipuz.read(path.read_text(encoding="utf-8"))
    blanks = (None, puzzle["block"], puzzle["empty"])

    def clues(direction: str) -> list[list[Any]]:
        pairs = [(it["number"], it["clue"]) if isinstance(it, dict) else it for it in puzzle["clues"][direction]]
        return [[number, plain(text)] for number, text in pairs if text]

    return {
        "title": plain(puzzle.get("title", "")),
        "letters": "".join(square for row in puzzle.get("solution", []) for square in row if square not in blanks),
        "circles": [
            [row, col]
            for row, squares in enumerate(puzzle["puzzle"])
            for col, square in enumerate(squares)
            if isinstance(square, dict) and square["style"].get("shapebg") == "circle"
        ],
        "across": clues("Across"),
        "down": clues("Down"),
    }


if __name__ == "__main__":
    paths = map(Path, sys.argv[1:])
    print(json.dumps([read_puz(path) if path.suffix == ".puz" else read_ipuz(path) for path in paths]))
