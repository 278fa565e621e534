"""Installs a wheel or a git URL in a clean environment, and plays it from outside the checkout.

python -m tests.installed [WHAT]; with nothing given, the wheel of this checkout.
"""

import os
import re
import subprocess
import sys
import tempfile
import venv
from http.client import HTTPConnection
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
            terminal.until("What decided it")
    with Terminal(command=command) as terminal:
        terminal.until("Quick game")
        terminal.send(DOWN * 3 + ENTER)
        terminal.until("Add a player")
        terminal.send(ENTER)
        terminal.until("Your turn")


def check_page(command):
    """The installed host serves every file of the checkout's page."""
    page = CHECKOUT / "snakes_uno_tui/net/page"
    with Terminal("host", "--bind", "127.0.0.1", "--port", 0, command=command) as terminal:
        address = re.compile(r"http://127\.0\.0\.1:(\d+)(/\w{6})")
        terminal.until(lambda: address.search(terminal.text))
        port, code = address.search(terminal.text).groups()
        for file in page.iterdir():
            connection = HTTPConnection("127.0.0.1", int(port), timeout=30)
            connection.request("GET", code if file.name == "index.html" else f"/page/{file.name}")
            assert connection.getresponse().read() == file.read_bytes(), f"{file.name} differs"
            connection.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        os.chdir(name)
        os.environ["SNAKES_UNO_HOME"] = name
        installed = install(sys.argv[1] if sys.argv[1:] else None, Path(name))
        check(installed)
        check_page(installed)
    print("The installed app plays both games, and serves the page.")
