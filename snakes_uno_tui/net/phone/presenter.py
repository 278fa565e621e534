"""Serves one browser: a client's messages become screens, and taps become moves."""

from collections.abc import AsyncIterator
from gettext import NullTranslations
from typing import Any

from snakes_uno_tui.match import messages as msg
from snakes_uno_tui.match.client import Client
from snakes_uno_tui.net.phone.game import ShownGame
from snakes_uno_tui.net.phone.messages import Motion, Reacted, Scene, Screen, Tap
from snakes_uno_tui.net.phone.motions import motions_of
from snakes_uno_tui.net.phone.offer import NO_ASIDE
from snakes_uno_tui.presenting.decisions import Decisions
from snakes_uno_tui.presenting.offer import Action
from snakes_uno_tui.presenting.turn import Turn
from snakes_uno_tui.text.language import ENGLISH
from snakes_uno_tui.text.prompts import TOO_LATE
from snakes_uno_tui.text.results import reaction_words


class PhonePresenter:
    """Serves one connection. It takes over the play that `previous` was building."""

    def __init__(
        self,
        client: Client,
        *,
        hints: bool,
        previous: "PhonePresenter | None",
        language: NullTranslations = ENGLISH,
    ) -> None:
        self._client, self._hints, self._language = client, hints, language
        self._seat = next(iter(client.seats), None)
        self._game = ShownGame(client.look(client.seats), self._seat, language)
        self._decisions: Decisions = Decisions(
            client, previous._decisions.latest if previous else None
        )

    async def messages(self) -> AsyncIterator[Scene | Screen | Reacted]:
        yield self._game.info()
        yield self._screen()
        async for message in self._client.messages():
            before = self._decisions.status
            self._decisions.follow(message)
            if isinstance(message, msg.Status):
                numbered = zip(message.reactions, message.reaction_numbers, strict=True)
                for (seat, text), number in numbered:
                    if number not in before.reaction_numbers:
                        yield Reacted(seat=seat, text=self._game.writer.text(reaction_words(text)))
                # A reaction has a message of its own, and needs no screen.
                if message.without_reactions == before.without_reactions:
                    continue
            said, motions = self._game.talk.latest, self._follow(message)
            now = self._game.talk.latest
            if isinstance(message, msg.MoveMade) and now and now.words and now != said:
                yield Reacted(seat=now.seat, text=self._game.writer.text(now.words))
            if isinstance(message, msg.Snapshot):
                yield self._game.info()
            if motions is not None:
                yield self._screen(motions)

    async def receive(self, data: dict[str, Any]) -> Screen | None:
        """A tap that is late, doubled or not on offer changes nothing."""
        tap, decisions, game = Tap.model_validate(data), self._decisions, self._game
        due, turn = decisions.owed, decisions.latest
        if not (due and turn and tap.move_number == due.move_number):
            if tap.action == str(Action("call")) and decisions.is_late_call(None):
                game.aside = TOO_LATE, "notice"
                return self._screen()
            return None
        action = next((one for one in turn.offer().actions if str(one) == tap.action), None)
        game.aside = NO_ASIDE
        if action and action.verb == "hint":
            await decisions.hint(turn)
        elif action and (move := turn.act(action)):
            if not (refusal := await decisions.submit(due, move)):
                return None
            game.aside = refusal, "refusal"
        elif action and action.verb == "card":
            game.aside = turn.unsaid_meaning(action.number), "aside"
        return self._screen()

    def _follow(self, message: msg.Message) -> list[Motion] | None:
        """Take a message in. Returns what to act out, or None if no screen is due."""
        match message:
            case msg.Snapshot():
                self._game = ShownGame(message, self._seat, self._language)
            case msg.MoveMade():
                self._game.talk.follow(message)
                return None
            case msg.Update(event=event, view=view):
                self._game.view = view
                self._game.add(event)
                # A screen follows every move, so an event with no motion can wait for that.
                return motions_of(event, view, self._game.writer) or None
            case msg.DecisionDue(seat=self._seat):
                last = self._decisions.latest
                self._decisions.latest = Turn(
                    self._game.view,
                    touch=True,
                    hints=self._hints,
                    preview=last is not None and last.preview,
                    previous=last,
                )
            case msg.GameOver():
                self._game.over = message
                self._game.talk.end(message)
        return []

    def _screen(self, motions: list[Motion] | None = None) -> Screen:
        return self._game.next_screen(self._decisions, motions or ())
