"""Opens a saved table again where its guests are looking for it, or asks what else to do."""

import os
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from snakes_uno_tui.net.address import Address, address_of, listen
from snakes_uno_tui.net.table_file import SavedTable, table_file_of
from snakes_uno_tui.storage.locks import InUseError, open_locked
from snakes_uno_tui.storage.passed_over import pass_over
from snakes_uno_tui.storage.recorder import resume
from snakes_uno_tui.storage.records import RecordError
from snakes_uno_tui.text.errors import explain
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.routing.games import GameRouter
from snakes_uno_tui.ui.routing.hosting import Hosting, choose_address
from snakes_uno_tui.ui.screens.menu import ask

Answers = dict[str, Callable[[], object] | None]


def resume_hosted(router: GameRouter, record: Path) -> None:
    if path := table_file_of(record):
        reopen(router, path, record)
    else:
        _ask(router, tr("This game's table is gone."), _alone(router, record, None))


def reopen(router: GameRouter, path: Path, record: Path | None = None) -> None:
    """`record` is the game that was asked for, if it was not the table itself."""
    answers: Answers = {tr("Try again"): partial(reopen, router, path, record)}
    try:
        os.close(open_locked(path, os.O_RDONLY))
        saved = SavedTable.load(path)
    except (OSError, ValueError) as error:
        if not isinstance(error, InUseError):
            pass_over(path)  # Else Continue would lead here for ever.
            answers |= _alone(router, record, None)
        cause = explain(error, Path(path.name))
        _ask(router, tr("The table cannot reopen: {cause}.", cause=cause), answers)
        return

    def open_elsewhere(listener: socket.socket) -> None:
        _open(router, path, saved, address_of(listener, saved.address.code), listener)

    try:
        listener = listen(saved.bind, saved.address.port)
    except ValueError as error:
        answers[tr("Open it at another address")] = partial(
            choose_address, router, None, open_elsewhere
        )
        answers |= _alone(router, path.parent / saved.record if saved.record else None, path)
        _ask(router, tr("The table cannot reopen: {cause}.", cause=error), answers)
    else:
        _open(router, path, saved, saved.address, listener)


def _open(
    router: GameRouter, path: Path, saved: SavedTable, address: Address, listener: socket.socket
) -> None:
    table, recorder, notices = saved.table(address, router.app.people), None, []
    if saved.record:
        try:
            resumed = resume(path.parent / saved.record)
            if resumed.playthrough.plan.setup != table.plan.setup:
                resumed.recorder.close()
                raise RecordError(f"{saved.record} is not this table's game")
            recorder, notices = resumed.recorder, resumed.notices
        except RecordError as error:
            table.to_lobby()
            notices = [tr("Its game cannot go on: {cause}.", cause=error)]
    Hosting(router, table, listener, recorder, path)
    for notice in (tr("The table is open again at {url}", url=address.url), *notices):
        router.app.tell(notice)


def _alone(router: GameRouter, record: Path | None, table_file: Path | None) -> Answers:
    """The answer that gives up the table, and shows its guests' hands at this keyboard."""

    def play(record: Path) -> None:
        try:
            resumed = resume(record)
        except RecordError as error:
            router.app.tell(str(error))
            return
        if table_file:
            with suppress(OSError):
                table_file.unlink()
        router.play(resumed.playthrough, resumed.recorder)

    return {tr("Play every hand at this keyboard"): partial(play, record)} if record else {}


def _ask(router: GameRouter, question: str, answers: Answers) -> None:
    if len(router.app.screen_stack) == 1:  # Started by the command, with nothing to go back to.
        router.app.go.title()
    # The first answer is the one that Enter gives, so it must show no hand.
    ask(router.app, question, {tr("Leave it for now"): None} | answers)
