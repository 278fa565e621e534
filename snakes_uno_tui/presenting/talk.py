"""What the named opponents at a table feel and say. No line comes twice in a game."""

from collections.abc import Iterable
from typing import NamedTuple

from snakes_uno_tui.bots.habits import hurt_by
from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.match.messages import GameInfo, GameOver, MoveMade
from snakes_uno_tui.presenting.portraits import Mood, Portrait
from snakes_uno_tui.text.language import Words


class Remark(NamedTuple):
    """Who spoke last, and what they said, if it is still fresh."""

    seat: int
    words: Words


class Talk:
    """Follows one game's moves, and heeds only what is public in them."""

    def __init__(self, info: GameInfo) -> None:
        self.info = info
        self._opponents = {
            n: OPPONENTS[key] for n, key in enumerate(info.opponents) if key in OPPONENTS
        }
        self._moods: dict[int, Mood] = {}
        self._said: set[Words] = set()
        self.latest = next((Remark(seat, ()) for seat in self._opponents), None)

    def face(self, seat: int) -> Portrait | None:
        if seat not in self._opponents:
            return None
        return Portrait(self.info.opponents[seat], self._moods.get(seat, "calm"))

    def follow(self, made: MoveMade) -> None:
        view, move, mover = made.view, made.move, made.view.turn
        is_persons = not self.info.players[mover].bot
        if self.latest and (is_persons or mover == self.latest.seat):
            self.latest = Remark(self.latest.seat, ())
        if is_persons:
            self._moods.clear()
        for seat in hurt_by(view, move) & self._opponents.keys():
            self._moods[seat] = "sour"
            if is_persons:
                self._say(seat, self._opponents[seat].complaints)
        if mover in self._opponents and self._opponents[mover].shows_style(view, move):
            self._moods[mover] = "glad"
            self._say(mover, self._opponents[mover].remarks)
        elif not (self.latest and self.latest.words):
            self._moods.pop(mover, None)

    def end(self, over: GameOver) -> None:
        """The last word is the winner's, or else the first opponent's."""
        winner = over.view.winner if over.score.winner is None else over.score.winner
        self._moods = {seat: "glad" if seat == winner else "sour" for seat in self._opponents}
        if winner is None or not self.latest:
            return
        words: Words = ()
        seat = winner if winner in self._opponents else min(self._opponents)
        if seat == winner:
            words = self._opponents[seat].on_winning
        elif not self.info.players[winner].bot:
            words = self._opponents[seat].on_losing
        self.latest = Remark(seat, () if over.score.undecided else words)

    def _say(self, seat: int, lines: Iterable[Words]) -> None:
        if line := next((line for line in lines if line not in self._said), None):
            self._said.add(line)
            self.latest = Remark(seat, line)
