"""One decision by a person at a browser: what they are offered, and what each tap does."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.engine.game import cards_refusal
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.moves import CATCH, CHALLENGE, IllegalMoveError, Move
from snakes_uno_tui.engine.race import foresee
from snakes_uno_tui.engine.views import View
from snakes_uno_tui.match.background import in_background
from snakes_uno_tui.match.seating import YOU
from snakes_uno_tui.net.phone.looks import tint_of, words_of
from snakes_uno_tui.net.phone.messages import (
    Avatar,
    Button,
    Choice,
    HeldCard,
    Landing,
    Note,
    Offer,
    Span,
)
from snakes_uno_tui.picking import wording
from snakes_uno_tui.picking.picker import Picker
from snakes_uno_tui.text.narration import as_text

_KEYS = {CATCH: "k", CHALLENGE: "c"}
_ORDINALS = ("1st", "2nd")


class Decision:
    """A play being built. It outlives a connection, so that a reload comes back to it."""

    def __init__(
        self, view: View, move_number: int, players: Sequence[Avatar], *, hints: bool, preview: bool
    ) -> None:
        self.view, self.move_number, self._players = view, move_number, players
        self.hints, self.preview = hints, preview
        self._picker = Picker.begin(view)
        # A hint or a refusal, which stays until the next tap.
        self._remark: Note | None = None

    def offer(self, hand: Sequence[HeldCard], note: Note) -> Offer:
        """Make `hand` tappable. The `note` is shown unless a hint, refusal or preview is due."""
        # The device is the player's own, so the prompt speaks to them.
        players = list(self._players)
        players[self.view.turn] = players[self.view.turn].changed(name=YOU)
        prompt = wording.prompt(self._picker, players, preview=False, cursor=False)
        preview = wording.prompt(self._picker, players, self._previewing, cursor=False)
        if self._remark:
            note = self._remark
        elif preview != prompt:
            note = Note(words=words_of(preview, players), tone="aside")
        return Offer(
            prompt=words_of(prompt, players),
            hand=[self._held(place, held) for place, held in enumerate(hand)],
            choices=self._choices(),
            buttons=self._buttons(),
            landings=self._landings(),
            note=note,
            move_number=self.move_number,
        )

    @property
    def deck_action(self) -> str:
        move = self._picker.idle_move
        return str(move) if move and move.action == "draw" and not self._picker.question else ""

    async def act(self, action: str) -> Move | None:
        """Carry out an action, if it is on offer. Returns the move once it is complete."""
        offered = {f"card {place}" for place in range(len(self.view.hand))}
        offered |= {choice.action for choice in self._choices()}
        offered |= {button.action for button in self._buttons() if button.action}
        if action not in offered:
            return None
        self._remark = None
        if action == "hint":
            await self._advise()
        elif action == "preview":
            self.preview = not self.preview
        elif moves := [move for move in self._picker.moves_without_cards if str(move) == action]:
            return moves[0]
        else:
            return self._pick(action)
        return None

    @property
    def _previewing(self) -> bool:
        return self.preview and self.hints

    def _pick(self, action: str) -> Move | None:
        picker = self._picker
        try:
            match action.split():
                case ["card", place]:
                    picker = _asking(replace(picker, answers=None).point_at(int(place)).toggle())
                case ["choice", place]:
                    picker = picker.step(int(place) - picker.choice)
                case ["call"]:
                    picker = picker.toggle_call()
                case ["back"]:
                    picker = picker.back()
                case ["go"]:
                    picker = _gone_on(picker)
        except IllegalMoveError as error:
            self._remark = Note(words=[Span(text=str(error))], tone="refusal")
        # A finished play is not kept: if the host refuses it, the last choice is still open.
        if not picker.move:
            self._picker = picker
        return picker.move

    async def _advise(self) -> None:
        # The coach loads the bots' networks, which a table with no hints may never need.
        from snakes_uno_tui.analysis.coach import hint

        names = [player.name for player in self._players]
        luck = Luck("hint", self.view.turn_number)
        idea = self._picker.move_so_far
        advice = await in_background(partial(hint, self.view, luck, names, idea))
        self._picker = _asking(self._picker.advised(advice.move))
        self._remark = Note(words=[Span(text=f"Hint: {advice.reason}")], tone="aside")

    def _held(self, place: int, held: HeldCard) -> HeldCard:
        picker, card = self._picker, self.view.hand[place]
        picked, several = place in picker.picked, picker.most_cards > 1
        laid_before = picker.cards if several else ()
        return HeldCard(
            face=held.face,
            action=f"card {place}",
            dimmed=not picked and cards_refusal(self.view, (*laid_before, card)) is not None,
            picked=picked,
            badge=_ORDINALS[picker.picked.index(place)] if picked and several else held.badge,
        )

    def _choices(self) -> list[Choice]:
        picker, choices = self._picker, []
        if not (question := picker.question):
            return []
        for place, answer in enumerate(question.options):
            label, detail = wording.option(picker, question, answer)
            tint = mark = ""
            if isinstance(answer, Colour):
                tint = tint_of(answer)
            elif answer is not None:
                tint, mark = self._players[answer].tint, self._players[answer].mark
            choices.append(
                Choice(
                    label=as_text(self._players, label),
                    detail=detail,
                    tint=tint,
                    mark=mark,
                    action=f"choice {place}",
                    chosen=place == picker.choice,
                )
            )
        return choices

    def _buttons(self) -> list[Button]:
        """The primary button comes last, under the thumb."""
        picker, buttons = self._picker, []
        if picker.question:
            buttons.append(Button(label="Back", action="back", key="Escape"))
        elif self.hints and (picker.openers or len(picker.moves_without_cards) > 1):
            buttons.append(Button(label="Hint", action="hint", key="h"))
        if self.hints and picker.openers and self.view.setup.game.facts.has_board:
            buttons.append(Button(label="Preview", action="preview", key="p", pressed=self.preview))
        if picker.offers_call and picker.openers:
            label = wording.call_label(picker)
            buttons.append(Button(label=label, action="call", key="u", pressed=picker.called))
        if not picker.question:
            moves = sorted(picker.moves_without_cards, key=lambda move: move == picker.idle_move)
            buttons += map(self._button_for, moves)
        if picker.openers:
            label = "Next" if picker.picked and _gone_on(picker).question else "Play"
            action = "go" if picker.picked else ""
            buttons.append(Button(label=label, action=action, key="Enter", primary=True))
        return buttons

    def _button_for(self, move: Move) -> Button:
        primary = move == self._picker.idle_move and not self._picker.openers
        return Button(
            label=wording.move_label(self._picker, move),
            action=str(move),
            key="Enter" if primary else _KEYS.get(move, "d"),
            primary=primary,
        )

    def _landings(self) -> list[Landing]:
        if not (self._previewing and (move := self._picker.move_so_far)):
            return []
        after = enumerate(foresee(self.view, move).squares)
        return [
            Landing(seat=seat, square=to) for seat, to in after if to != self.view.squares[seat]
        ]


def _gone_on(picker: Picker) -> Picker:
    return picker.answer(picker.choice) if picker.question else picker.confirm()


def _asking(picker: Picker) -> Picker:
    """Where no second card can follow, a card's question is asked at once, to save a tap."""
    if picker.most_cards == len(picker.picked) == 1 and (confirmed := picker.confirm()).question:
        return confirmed
    return picker
