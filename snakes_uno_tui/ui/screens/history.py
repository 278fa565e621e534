"""Past games and matches."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from snakes_uno_tui.storage.history import Summary, by_match, delete_games
from snakes_uno_tui.text.language import capital, shown_name, tr
from snakes_uno_tui.text.printable import printable
from snakes_uno_tui.text.results import not_counted
from snakes_uno_tui.text.rules import short_title
from snakes_uno_tui.ui.art.text import clip
from snakes_uno_tui.ui.screens.base import BACK, Page
from snakes_uno_tui.ui.screens.menu import MenuDialog, ask_to_delete
from snakes_uno_tui.ui.widgets.accuracy import AccuracyTrend
from snakes_uno_tui.ui.widgets.fields import KeyedButton, KeyFooter, PreviewMenu


class HistoryScreen(Page):
    """A row for each single game, and one for each match, however many games it has."""

    CSS_PATH = "history.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "open", tr("Open"), priority=True),
        Binding("r", "replay", tr("Replay")),
        Binding("v", "review", tr("Review")),
        Binding("l", "league", tr("League")),
        Binding("d,delete", "delete", tr("Delete")),
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._games = [game for game in self.app.people.games() if not game.untouched]
        self._rows = by_match(self._games)
        self._list = PreviewMenu(map(_describe, self._rows))

    def compose(self) -> ComposeResult:
        yield Static(tr("History"), classes="heading")
        yield Static(
            _columns(tr("Date"), tr("Game"), tr("Winner"), tr("Length"), tr("Players")),
            classes="muted",
        )
        yield self._list
        yield Static(markup=False, id="detail")
        yield AccuracyTrend()
        with Horizontal(classes="buttons"):
            yield KeyedButton(tr("Resume"), self.action_open, id="resume")
            yield KeyedButton(tr("Replay"), self.action_replay, id="replay")
            yield KeyedButton(tr("Review"), self.action_review, id="review")
            yield KeyedButton(tr("Delete"), self.action_delete, id="delete")
            yield KeyedButton(tr("The league"), self.action_league)
            yield KeyedButton(tr("Back"), self.action_leave)
        yield KeyFooter()

    def on_mount(self) -> None:
        self._show_chosen()

    def on_option_list_option_highlighted(self) -> None:
        self._show_chosen()

    def on_option_list_option_selected(self) -> None:
        if self.is_on_top:
            self.action_open()

    def action_open(self) -> None:
        if (games := self._chosen) and games[-1].can_go_on:
            self.app.go.resume(games[-1].path)
        else:
            self.action_replay()

    def action_replay(self) -> None:
        self._look_back(self._chosen, review=False)

    def action_review(self) -> None:
        self._look_back(self._to_review, review=True)

    def action_delete(self) -> None:
        if not (games := self._chosen):
            return

        when = f"{games[-1].when:%Y-%m-%d %H:%M}"
        question = tr("Delete the game of {when}?", when=when)
        if games[-1].score:
            question = tr("Delete the match of {when}?", when=when)
        ask_to_delete(self.app, question, partial(self._delete, games))

    def action_league(self) -> None:
        self.app.go.league(self._games)

    @property
    def _chosen(self) -> list[Summary]:
        return self._rows[self._list.highlighted or 0] if self._rows else []

    @property
    def _to_review(self) -> list[Summary]:
        """The chosen row's finished games, if it has any."""
        return [game for game in self._chosen if game.finished] or self._chosen

    def _look_back(self, games: Sequence[Summary], review: bool) -> None:
        def open_game(game: Summary | None) -> None:
            if game:
                self.app.go.look_back(game.path, review)

        if len(games) > 1:
            question = tr("Review which game?") if review else tr("Replay which game?")
            labels = {game: _describe_part(game) for game in games}
            self.app.open_dialog(MenuDialog(question, labels), open_game)
        elif games:
            open_game(games[0])

    def _delete(self, games: list[Summary]) -> None:
        try:
            delete_games([game.path for game in games])
        except ValueError as error:
            self.app.tell(str(error))
            return
        place = self._rows.index(games)
        del self._rows[place]
        self._games = [game for game in self._games if game not in games]
        self._list.remove_option_at_index(place)
        self._show_chosen()

    def _show_chosen(self) -> None:
        games = self._chosen
        readable = bool(games) and not games[-1].fault
        offered = {
            "resume": readable and games[-1].can_go_on,
            "replay": readable,
            "review": any(game.finished for game in games),
            "delete": bool(games),
        }
        for name, wanted in offered.items():
            self.query_one(f"#{name}").disabled = not wanted
        self.query_one("#detail", Static).update(_detail(games), layout=False)
        self.query_one(AccuracyTrend).follow(self._to_review[-1] if games else None, self._games)


def _columns(when: str, game: str, winner: str, length: str, players: str) -> str:
    game, winner = set_cell_size(game, 7), set_cell_size(clip(winner, 16), 16)
    return f" {when:<16}  {game} {winner} {length:>9}  {players}"


def _describe(games: list[Summary]) -> str:
    last = games[-1]
    when = f"{last.when:%Y-%m-%d %H:%M}"
    if last.fault:
        return f" {when}  × {printable(last.path.name)}"
    winner, length = last.winner, tr(("{n} turn", "{n} turns"), n=last.turns)
    if last.is_won_by_others:
        winner = tr("(not counted)")
    if score := last.score:
        winner = None if score.winner is None else last.names[score.winner]
        length = tr(("{n} game", "{n} games"), n=score.game_number)
        if score.is_cup:
            length = tr(("{n} race", "{n} races"), n=score.game_number)
    kind = tr("practice") + ": " if last.practice else tr("tour") + ": " if last.stage else ""
    players = kind + last.players_and_totals
    return _columns(
        when, short_title(last.game), shown_name(winner or tr("(unfinished)")), length, players
    )


def _describe_part(game: Summary) -> str:
    number = game.score.game_number if game.score else 1
    told = partial(tr, n=number, name=shown_name(game.winner or ""))
    if game.is_won_by_others:
        return told("Game {n}: won for {name} by others")
    return told("Game {n}: won by {name}") if game.winner else told("Game {n}: unfinished")


def _detail(games: list[Summary]) -> str:
    """What a row has no room for."""
    if not games:
        return tr("No games yet. Every game that you play is kept here.")
    last = games[-1]
    if last.fault:
        return tr("This file cannot be opened: {cause}.", cause=last.fault)
    if last.is_won_by_others and not last.score:
        return str(not_counted(str(last.winner), in_match=False))
    lead = f"{capital(str(last.score.goal))}: " if last.score else ""
    return lead + last.players_and_totals
