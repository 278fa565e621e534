"""The question of who is playing alone at this keyboard, on the tour and in Quick games."""

from collections.abc import Callable
from functools import partial

from snakes_uno_tui.match.plan import check_name
from snakes_uno_tui.match.seating import is_default_name
from snakes_uno_tui.text.language import UNNAMED, shown_name, tr
from snakes_uno_tui.text.printable import folded
from snakes_uno_tui.ui.screens.ask import AskDialog
from snakes_uno_tui.ui.screens.menu import ask
from snakes_uno_tui.ui.shell import Shell


def ask_who_plays(app: Shell, then: Callable[[], object]) -> None:
    now, last = app.settings.lone_player.name, app.settings.last_setup
    seated = [one.name for one in last.players if not one.bot] if last else []
    known = (person.name for person in app.people.now.people.values())
    names = [now, *known, *(one for one in seated if not is_default_name(one))]

    def choose(name: str | None) -> None:
        if name:
            app.change_settings(person=name)
            then()

    def take_name(text: str) -> str:
        app.people.rename(UNNAMED, name := check_name(text))
        return name

    def ask_name(read: Callable[[str], str]) -> None:
        app.open_dialog(AskDialog(tr("What is the name?"), "", read), choose)

    answers = {
        shown_name(name): partial(choose, name) for name in {folded(n): n for n in names}.values()
    }
    if now == UNNAMED:
        answers[tr("Give my name, and keep my stars…")] = partial(ask_name, take_name)
    answers[tr("Somebody new to the tour…")] = partial(ask_name, check_name)
    ask(app, tr("Who is playing?"), answers)
