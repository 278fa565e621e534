"""How every benchmark says what it measured, and whether that was good enough."""

import asyncio
import json
import os
import sys
import tempfile
from collections.abc import Callable, Collection, Mapping
from statistics import median
from time import perf_counter

# `make bench LONG=1` adds the long samples: win rates, calibration and the like.
LONG = bool(os.environ.get("LONG"))

_missed: list[str] = []


def report(name: str, measured: str, target: str, met: bool) -> None:
    """Print one figure beside its target."""
    print(f"{'met' if met else 'MISSED':<7}{name:<48} {measured:<34} target: {target}", flush=True)
    if not met:
        _missed.append(name)


def yardstick() -> float:
    """The seconds that this machine now takes over a fixed job of plain Python."""

    def once() -> float:
        began = perf_counter()
        for number in range(2000):
            sorted(json.loads(json.dumps({"turn": number, "seat": 1, "move": "G4 B3"})).items())
        return perf_counter() - began

    return median(once() for _ in range(15))


def report_time(name: str, seconds: float, most: float) -> None:
    """A time as a multiple of the yardstick, so that no target depends on the machine."""
    times = seconds / yardstick()
    report(
        name, f"{times:.3g} yardsticks ({seconds * 1000:.1f} ms)", f"at most {most}", times <= most
    )


def finish() -> None:
    """End the benchmark, with a non-zero status if any target was missed."""
    sys.exit(f"Missed: {'; '.join(_missed)}" if _missed else 0)


def run(parts: Mapping[str, Callable[[], object]], only_long: Collection[str] = ()) -> None:
    """Run the parts that the command names, or else all that suit the length of this run."""
    for name in sys.argv[1:] or [name for name in parts if LONG or name not in only_long]:
        with tempfile.TemporaryDirectory() as home:
            os.environ["SNAKES_UNO_HOME"] = home
            outcome = parts[name]()
            if asyncio.iscoroutine(outcome):
                asyncio.run(outcome)
    finish()
