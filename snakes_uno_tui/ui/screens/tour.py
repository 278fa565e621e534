"""The tour: a ladder of opponents, and what to know of each before meeting it."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from snakes_uno_tui.boards.play_time import in_words, minutes_for
from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.match.plan import Plan, fresh_seed
from snakes_uno_tui.people.tour import STAGES, stage_plan
from snakes_uno_tui.presenting.portraits import Portrait
from snakes_uno_tui.text.language import UNNAMED, capital, tr
from snakes_uno_tui.text.printable import folded
from snakes_uno_tui.text.results import level_words
from snakes_uno_tui.ui.art.canvas import Canvas
from snakes_uno_tui.ui.art.portraits import draw_pixels
from snakes_uno_tui.ui.screens.base import BACK, Page
from snakes_uno_tui.ui.screens.menu import ask
from snakes_uno_tui.ui.screens.person import ask_who_plays
from snakes_uno_tui.ui.widgets.board_picture import BoardPicture
from snakes_uno_tui.ui.widgets.fields import KeyedButton, KeyFooter, PreviewMenu, PushButton
from snakes_uno_tui.ui.widgets.painted import Painted

# From the top rung down.
_RUNGS = list(OPPONENTS)[::-1]
_MARKS = {"star": "★ " + tr("star"), "beaten": "● " + tr("beaten")}


class _Likeness(Painted):
    _face: Portrait | None = None

    def show(self, face: Portrait) -> None:
        self._face = face
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        if self._face:
            draw_pixels(canvas, 0, 0, self._face.pixels)


class TourScreen(Page):
    """Opens on the next opponent. Any other can be looked at, and a beaten one played again."""

    CSS_PATH = "tour.tcss"
    VERTICAL_BREAKPOINTS = [(0, "-short"), (39, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "play", tr("Play"), priority=True),
        Binding("p", "person", tr("Change player")),
        BACK,
    ]

    def __init__(self, beaten: str | None = None) -> None:
        """`beaten` is the opponent whose stage has just been won."""
        super().__init__()
        self._person = self.app.settings.lone_player
        progress, self._notice = self.app.people.load()
        self._won = progress.beaten_by(self._person.name)
        self._next = progress.next_for(self._person.name)
        self._beaten, self._seed = beaten, fresh_seed()
        self._facts = [Static(classes="fact") for _ in range(4)]
        self._ladder = PreviewMenu(map(self._rung, _RUNGS))

    def compose(self) -> ComposeResult:
        name = self._person.name
        heading = tr("The tour") if name == UNNAMED else tr("{name}'s tour", name=name)
        with Vertical(id="sheet"):
            yield Static(heading, markup=False, classes="heading")
            with Horizontal(id="columns"):
                yield self._ladder
                with Vertical(id="card"):
                    with Horizontal(id="meeting"):
                        yield _Likeness(id="face")
                        yield Static(markup=False, id="speech")
                    yield from self._facts
                    yield BoardPicture()
            yield Static(self._standing(), markup=False, id="standing")
            with Horizontal(classes="buttons"):
                yield KeyedButton("", self.action_play, id="play")
                yield KeyedButton(tr("Change player"), self.action_person)
                yield KeyedButton(tr("Back"), self.action_leave)
        yield KeyFooter()

    def on_mount(self) -> None:
        self._ladder.highlighted = _RUNGS.index(self._next) if self._next else 0
        self._show_chosen()
        if self._notice:
            self.app.tell(self._notice)

    def on_option_list_option_highlighted(self) -> None:
        self._show_chosen()

    def on_option_list_option_selected(self) -> None:
        if self.is_on_top:
            self.action_play()

    def action_play(self) -> None:
        if not self._is_open(self._chosen):
            return
        name, key = self._person.name, self._chosen
        self.app.change_settings(person=name)
        start = partial(self.app.go.start, self._plan)
        stages = (game for game in self.app.people.games() if game.stage == key)
        tries = (game for game in stages if folded(name) in map(folded, game.people))
        last = next((game for game in tries if not game.untouched), None)
        if last and last.can_go_on:
            answers = {
                tr("Go on with it"): partial(self.app.go.resume, last.path),
                tr("Start again"): start,
            }
            ask(self.app, tr("You left this stage unfinished."), answers)
        else:
            start()

    def action_person(self) -> None:
        ask_who_plays(self.app, self.app.go.tour)

    @property
    def _chosen(self) -> str:
        return _RUNGS[self._ladder.highlighted or 0]

    @property
    def _plan(self) -> Plan:
        return stage_plan(self._chosen, self._person, self._seed)

    def _is_open(self, key: str) -> bool:
        return key == self._next or key in self._won

    def _rung(self, key: str) -> str:
        mark = "◀ " + tr("next") if key == self._next else _MARKS.get(self._won.get(key, ""), "")
        name = f"{len(_RUNGS) - _RUNGS.index(key)} {OPPONENTS[key].name}"
        return f" ├─┤ {name:<11}{mark}\n │ │"

    def _standing(self) -> str:
        stars = [key for key in OPPONENTS if self._won.get(key) == "star"]
        tally = tr(("{n} star of {all}", "{n} stars of {all}"), n=len(stars), all=len(OPPONENTS))
        told = partial(tr, tally=tally, name=self._beaten and OPPONENTS[self._beaten].name)
        if not self._next:
            return "★ " + told("Champion of the tour, with {tally}!") + " ★"
        if self._beaten in stars:
            return "★ " + told("{name} is beaten without a hint: {tally}.")
        if self._beaten:
            return told("{name} is beaten. Win without a hint for the star.")
        if self._won:
            return told("{tally}. A win without a hint earns one.")
        return tr("Beat each to meet the next. Losing costs nothing.")

    def _show_chosen(self) -> None:
        key, plan = self._chosen, self._plan
        opponent, stage, is_open = OPPONENTS[key], STAGES[key], self._is_open(key)
        minutes = minutes_for(plan.setup, plan.players, plan.score.goal)
        facts = {tr("New here"): stage.news, tr("Time"): f"{capital(str(in_words(minutes)))}."}
        speech = ""
        if is_open:
            facts = {tr("Style"): opponent.style, tr("To win"): stage.advice} | facts
            speech = f'"{opponent.on_losing if key in self._won else opponent.greeting}"'
        told = partial(tr, name=opponent.name, nature=capital(str(level_words(opponent.nature))))
        self.query_one("#card").border_title = told("{name} the {nature}")
        self.query_one(_Likeness).show(
            Portrait(key, "sour" if key in self._won else "glad" if is_open else "calm")
        )
        self.query_one("#speech", Static).update(speech)
        lines = (
            Content.assemble((f"{what}: ", "$accent"), str(text)) for what, text in facts.items()
        )
        for place in self._facts:
            place.update(next(lines, ""))
        self.set_class(plan.setup.game.facts.has_board, "-on-board")
        self.query_one(BoardPicture).show_board(plan.setup.board)
        button = self.query_one("#play", PushButton)
        first = OPPONENTS[self._next or key].name
        button.show(told("Play {name}") if is_open else tr("Beat {first} first", first=first))
        button.disabled = not is_open
