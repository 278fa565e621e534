"""Textual's reading of a terminal, mended where it crashes or never ends."""

import os
import re
import select
import signal
import sys
from codecs import getincrementaldecoder
from contextlib import suppress
from typing import Any, TextIO

from textual import events
from textual._xterm_parser import XTermParser
from textual.driver import Driver

# Kitty's form: key:shifted key:key on an English keyboard ; modifiers:kind of event.
_WITH_SUBFIELDS = re.compile(r"\x1b\[(\d*)(?::\d*(?::(\d*))?)?(?:;(\d*)(?::(\d*))?)?(.*)")
_RELEASE = "3"
_TICK_SECONDS = 0.1
_parse_plain_key = XTermParser._parse_extended_key


def mended_driver() -> type[Driver] | None:
    """None stands for Textual's own."""
    setattr(XTermParser, "_parse_extended_key", _parse_key)  # noqa: B010 (every driver uses it)
    return None if sys.platform == "win32" else _Driver


def _parse_key(parser: XTermParser, sequence: str) -> list[events.Key] | None:
    try:
        return _parse_plain_key(parser, sequence)
    except (ValueError, OverflowError):
        if found := _WITH_SUBFIELDS.fullmatch(sequence):
            key, english, modifiers, kind, rest = found.groups("")
            with suppress(ValueError, OverflowError):
                if kind != _RELEASE:
                    return _parse_plain_key(parser, f"\x1b[{english or key};{modifiers}{rest}")
        return [events.Key("<ignore>", None)]


if sys.platform != "win32":
    from textual.drivers.linux_driver import LinuxDriver

    class _Output:
        """Textual's writer dies at the first error, and the app then blocks for ever."""

        def __init__(self, file: TextIO) -> None:
            self._file, self.fileno = file, file.fileno

        def write(self, text: str) -> None:
            with suppress(OSError):
                self._file.write(text)

        def flush(self) -> None:
            with suppress(OSError):
                self._file.flush()

    class _Driver(LinuxDriver):
        """Hangs up when the input ends, and takes bytes that are not UTF-8."""

        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self._file = _Output(self._file)  # type: ignore[arg-type, assignment]

        def run_input_thread(self) -> None:
            parser, decode = XTermParser(), getincrementaldecoder("utf-8")("ignore").decode
            while not self.exit_event.is_set():
                try:
                    text = decode(self._next_bytes())
                except (EOFError, OSError):
                    # Only the terminal's first process is sent this, and `make` keeps it.
                    os.kill(os.getpid(), signal.SIGHUP)
                    return
                for event in (*(parser.feed(text) if text else ()), *parser.tick()):
                    self.process_message(event)

        def _next_bytes(self) -> bytes:
            if not select.select([self.fileno], [], [], _TICK_SECONDS)[0]:
                return b""
            if data := os.read(self.fileno, 4096):
                return data
            raise EOFError
