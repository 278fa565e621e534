"""Installs a wheel or a git URL in a clean environment, and plays it from outside the checkout.

python -m tests.installed [WHAT]; with nothing given, the wheel of this checkout.
"""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from tests.terminal import DOWN, ENTER, Terminal

CHECKOUT = Path(__file__).parents[1]


def install(what, folder):
    venv.create(folder / "venv", with_pip=True)
    pip = [folder / "venv/bin/pip", "--quiet", "--disable-pip-version-check"]
    if what is None:
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT], check=True)
        [what] = folder.glob("*.whl")
    subprocess.run([*pip, "install", what], check=True)
    return (folder / "venv/bin/snakes-uno",)


def check(command):
    for game in (("--board", "gentle"), ("--board", "long"), ("--game", "uno")):
        watch = ("watch", *game, "--bots", "hard,medium", "--speed", "max", "--games", 1)
        with Terminal(*watch, "--seed", 1, command=command) as terminal:
            terminal.until("Again", seconds=120)
            terminal.send("v")
            terminal.until("Review: ")
    with Terminal(command=command) as terminal:
        terminal.until("Quick game")
        terminal.send(DOWN * 2 + ENTER)
        terminal.until("Add a player")
        terminal.send(ENTER)
        terminal.until("Your turn")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        os.chdir(name)
        os.environ["SNAKES_UNO_HOME"] = name
        check(install(sys.argv[1] if sys.argv[1:] else None, Path(name)))
    print("The installed app plays both games.")
