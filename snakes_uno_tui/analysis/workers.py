"""One function over many items on several cores, with the results in order.

The standard pools will not do: `Pool` waits for ever on a worker that died, and
`ProcessPoolExecutor` cannot stop one that is busy, which Ctrl+C needs.
"""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar, cast

T = TypeVar("T")
R = TypeVar("R")

# Windows cannot wait on many more pipes than this.
MOST_JOBS = 60
# A worker has its next item at hand, so that it never waits for this process.
_QUEUED = 2
# How far each may run ahead of a slow item. This is what bounds the memory.
_LEAD = 16


class WorkerLostError(Exception):
    """A worker process could not start, or it crashed or was killed."""


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def map_in_order(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """`map(work, items)`, errors included, on `jobs` processes. Closing it stops them at once."""
    if jobs == 1:
        yield from map(work, items)
        return
    with ExitStack() as stack:
        pipes = [stack.enter_context(_worker(work)) for _ in range(min(jobs, MOST_JOBS))]
        for result, error in _answers(pipes, iter(items)):
            if error:
                raise error
            yield result


def _answers(pipes: list[Connection], items: Iterator[object]) -> Iterator[Any]:
    """Give each item to the least busy worker, and yield the answers in the order of the items."""
    owed: dict[Connection, deque[int]] = {pipe: deque() for pipe in pipes}
    early: dict[int, Any] = {}
    sent = yielded = 0
    while True:
        try:
            while sent - yielded < _LEAD * len(pipes):
                pipe = min(owed, key=lambda pipe: len(owed[pipe]))
                if len(owed[pipe]) == _QUEUED or (item := next(items, items)) is items:
                    break
                pipe.send(item)
                owed[pipe].append(sent)
                sent += 1
            if sent == yielded:
                return
            for pipe in cast(list[Connection], wait(pipes)):
                answer = pipe.recv()
                early[owed[pipe].popleft()] = answer
        except (EOFError, ConnectionError) as error:
            raise WorkerLostError("a worker process crashed or was killed") from error
        while yielded in early:
            yield early.pop(yielded)
            yielded += 1


@contextmanager
def _worker(work: Callable[[T], R]) -> Iterator[Connection]:
    # Spawned on every system, because forking a process that has threads is not safe.
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(work, theirs))
    # Ctrl+C reaches every process. Ignoring it is inherited, which covers a worker's start-up too.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process.start()
    except OSError as error:
        raise WorkerLostError(f"a worker process could not start: {error.strerror}") from error
    finally:
        signal.signal(signal.SIGINT, handler)
        theirs.close()
    try:
        yield ours
    finally:
        process.kill()
        process.join()
        ours.close()


def _serve(work: Callable[[T], R], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not inherit it.
    # The pipe breaks if the main process is killed, and then there is no one to work for.
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_attempt(work, pipe.recv()))


def _attempt(work: Callable[[T], R], item: T) -> tuple[R | None, Exception | None]:
    try:
        return work(item), None
    except Exception as error:
        return None, error
