"""The parts of a manual page that tests run: its code blocks and its tables."""

import re
from pathlib import Path


class Page:
    def __init__(self, name):
        self.text = (Path(__file__).parents[2] / "docs" / name).read_text(encoding="utf-8")

    def blocks(self, language):
        return re.findall(rf"^```{language}\n(.*?)^```$", self.text, re.DOTALL | re.MULTILINE)

    def rows(self, first_heading):
        """The cells of the table whose first column has this heading."""
        [body] = re.findall(
            rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", self.text, re.MULTILINE
        )
        return [[cell.strip() for cell in row.split("|")[1:-1]] for row in body.splitlines()]


def quoted(cell):
    return re.findall(r"`([^`]+)`", cell)
