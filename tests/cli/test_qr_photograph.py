"""The lobby's QR code, photographed in a real xterm and read by a real scanner."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from snakes_uno_tui.net.table_file import SavedTable
from snakes_uno_tui.storage.folders import games_folder
from tests.terminal import APP

PROGRAMS = ("Xvfb", "xterm", "import", "zbarimg")


@contextmanager
def started(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def test_the_code_can_be_scanned_with_line_spacing(tmp_path):
    if not all(map(shutil.which, PROGRAMS)):
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up(f"this needs {', '.join(PROGRAMS)} on the PATH")
    picture, scanned, deadline = tmp_path / "screen.pgm", "", time.monotonic() + 30
    screen = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "900x700x24")
    xterm = ("xterm", "-fa", "DejaVu Sans Mono", "-fs", "12", "-sh", "1.2", "-geometry", "80x24")
    host = (*APP, "host", "--bind", "127.0.0.1", "--port", "0")
    with started(*screen, stdout=subprocess.PIPE, text=True) as server:
        display = f":{server.stdout.readline().strip()}"
        env = os.environ | {"DISPLAY": display, "LC_ALL": "C.UTF-8", "COLORTERM": "truecolor"}
        with started(*xterm, "-e", *host, env=env):
            while not scanned and time.monotonic() < deadline:
                time.sleep(0.5)
                subprocess.run(["import", "-window", "root", picture], env=env, check=True)
                scan = ["zbarimg", "--quiet", "--raw", "--nodbus", picture]
                scanned = subprocess.run(scan, capture_output=True, text=True).stdout.strip()
            [table_file] = games_folder().glob("*.table")
            assert scanned == SavedTable.load(table_file).address.url
