"""A real process in a real pseudo-terminal, with an emulator to read its screen."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress

import pyte

APP = (sys.executable, "-m", "snakes_uno_tui")
ENTER, RIGHT, LEFT, DOWN, CTRL_C = "\r", "\x1b[C", "\x1b[D", "\x1b[B", "\x03"


class Terminal:
    def __init__(self, *arguments, command=APP, size=(80, 24), env=None):
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.master, self._slave = pty.openpty()
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        self._modes = termios.tcgetattr(self._slave)
        settings = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        settings["LANGUAGE"] = "en"
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env=os.environ | settings | (env or {}),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        for descriptor in (self.master, self._slave):
            if descriptor is not None:
                os.close(descriptor)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    @property
    def restored(self):
        """Whether echo, the main screen, the cursor and the mouse are as a shell expects."""
        undone = (("1049h", "1049l"), ("25l", "25h"), ("1000h", "1000l"))
        last = {code: self.output.rfind(f"\x1b[?{code}".encode()) for p in undone for code in p}
        same_modes = termios.tcgetattr(self.master) == self._modes
        return same_modes and all(last[undo] > last[do] >= 0 for do, undo in undone)

    def send(self, keys):
        os.write(self.master, keys.encode())

    def receive(self, seconds):
        """The next bytes from the process, which the emulator is not shown."""
        with suppress(OSError):
            if select.select([self.master], [], [], seconds)[0]:
                return os.read(self.master, 1 << 16)
        return b""

    def read(self, seconds):
        """Show the emulator all that comes in this time."""
        deadline = time.perf_counter() + seconds
        while (left := deadline - time.perf_counter()) > 0:
            self._show(self.receive(left))

    def _show(self, data):
        self.output += data
        self._stream.feed(data)

    def until(self, condition, seconds=30, pressing=""):
        holds = (lambda: condition in self.text) if isinstance(condition, str) else condition
        deadline = time.perf_counter() + seconds
        while not holds():
            assert time.perf_counter() < deadline, f"never saw {condition!r}:\n{self.text}"
            if pressing:
                self.send(pressing)
            self.read(0.13 if pressing else 0.03)

    def status(self):
        self.until(lambda: self.process.poll() is not None)
        while data := self.receive(0.05):
            self._show(data)
        return self.process.returncode

    def hang_up(self):
        """Close the window."""
        os.close(self.master)
        self.master = None
