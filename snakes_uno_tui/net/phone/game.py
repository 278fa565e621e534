"""One game as one browser follows it, and the screens that show it."""

from collections.abc import Sequence
from gettext import NullTranslations

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.game import rulebook
from snakes_uno_tui.engine.model import shared
from snakes_uno_tui.engine.moves import DRAW
from snakes_uno_tui.match.messages import GameOver, Snapshot, Status
from snakes_uno_tui.net.phone import messages
from snakes_uno_tui.net.phone.drawable import PageWriter, shape_of, tint_of
from snakes_uno_tui.net.phone.offer import NEW, NO_ASIDE, Aside, offer_message
from snakes_uno_tui.net.phone.result import choice_message, result_message
from snakes_uno_tui.net.phone.seats import seats_of
from snakes_uno_tui.net.phone.story import PageStory
from snakes_uno_tui.presenting.cup import shown_choice
from snakes_uno_tui.presenting.decisions import Decisions
from snakes_uno_tui.presenting.happenings import new_places
from snakes_uno_tui.presenting.offer import Offer
from snakes_uno_tui.presenting.talk import Talk
from snakes_uno_tui.text.cards import card_count, pile_label
from snakes_uno_tui.text.landmarks import surroundings
from snakes_uno_tui.text.language import ENGLISH, Words, listed, say
from snakes_uno_tui.text.prompts import BOT_MOVED, TAKE_BACK
from snakes_uno_tui.text.rules import game_title

_held_card, _writer = shared(messages.HeldCard), shared(PageWriter)
_STOOD_IN: Aside = BOT_MOVED, "notice"


class ShownGame:
    """Holds only what its client was sent, so no screen can tell a secret."""

    def __init__(
        self, snapshot: Snapshot, seat: int | None, language: NullTranslations = ENGLISH
    ) -> None:
        self.view, self._info, self._seat = snapshot.view, snapshot.info, seat
        self.writer = _writer(self._info.players, seat, language, self._info.opponents)
        self.talk = Talk(self._info)
        self.over: GameOver | None = None
        # Something to tell the viewer alone, until their next tap or turn.
        self.aside = NO_ASIDE
        self._events: list[ev.Event] = []
        self._story = PageStory(self.writer, self._info)
        self._dealt = False
        for event in snapshot.history:
            self.add(event)

    def add(self, event: ev.Event) -> None:
        self._events.append(event)
        self._story.add(event)
        match event:
            case ev.HandsDealt():
                self._dealt = True
            case ev.TurnBegan() | ev.CardsLaid() | ev.BotStoodIn() if event.seat == self._seat:
                self.aside = NO_ASIDE

    def info(self) -> messages.Scene:
        setup, goal = self._info.setup, self._info.score.goal
        shape = shape_of(setup.board, self._info.reminder, self.writer)
        return messages.Scene(
            title=self.writer.text(game_title(setup.game)),
            caption=self.writer.text(
                listed([goal.words if goal else (), *self._info.conditions], " · ")
            ),
            players=self.writer.avatars,
            seat=self._seat,
            in_points=self._info.score.in_points or self._info.score.is_cup,
            board=shape if setup.game.facts.has_board else None,
        )

    def next_screen(
        self, decisions: Decisions, motions: Sequence[messages.Motion] = ()
    ) -> messages.Screen:
        """Every screen that is made must be sent, since each carries on the last one's log."""
        title, writer = game_title(self._info.setup.game), self.writer
        status, due = decisions.status.without_reactions, decisions.owed
        turn = decisions.latest if due else None
        offer = turn.offer() if turn else None
        aside = _STOOD_IN if decisions.bot_moved and not self.aside[0] else self.aside
        if due and turn and offer:
            new = new_places(self.view, self._events, due.seat)
            shown = offer_message(offer, due.move_number, writer, new, aside, turn.tips())
        else:
            shown = self._idle_offer(decisions, aside)
        around = surroundings(self.view, self._seat, self._info.reminder) if turn else ()
        threats = offer.threats if offer else ()
        score = self.over.score if self.over else self._info.score
        return messages.Screen(
            motions=motions,
            title=writer.text(say("▶ Your turn · {game}", game=title) if turn else title),
            seats=seats_of(self.view, self._info, score, status, threats, self.talk, writer.reader),
            piles=self._piles(offer),
            flipped=self.view.flipped and self._info.reminder,
            offer=shown,
            result=self.over
            and result_message(self.over, self._info, self._events, self.talk.latest, writer),
            surroundings=map(writer.text, around),
            choice=self._choice(status),
            seconds_left=status.seconds_left,
            unsaved=bool(status.unsaved),
            **self._story.fresh(),
        )

    def _choice(self, status: Status) -> messages.RaceChoice | None:
        if not (status.choosing and self.over and (goal := self.over.score.goal)):
            return None
        seats = () if self._seat is None else (self._seat,)
        shown = shown_choice(status.choosing, status, goal.target, seats)
        return choice_message(status.choosing.race, shown, self.writer)

    def _piles(self, offer: Offer | None) -> messages.Piles:
        view, dealt = self.view, self._dealt
        idle = offer.button("idle") if offer else None
        draws = idle and rulebook(view).idle_move(view) == DRAW
        return messages.Piles(
            top=self.writer.face(view.top) if dealt else None,
            tint=tint_of(view.colour) if dealt else "",
            wanted=self.writer.text(pile_label(view)) if dealt else "",
            deck=view.draw_count,
            deck_label=_deck_label(self.writer, view.draw_count),
            deck_action=str(idle.action) if idle and draws else "",
            direction=view.direction,
        )

    def _idle_offer(self, decisions: Decisions, aside: Aside) -> messages.Offer:
        hand, writer = [], self.writer
        if self._seat is not None and self._dealt:
            new = new_places(self.view, self._events, self._seat)
            cards = enumerate(self.view.hands[self._seat] or ())
            hand = [
                _held_card(face=writer.face(card), badge=writer.text(NEW) if place in new else "")
                for place, card in cards
            ]
        stood_in = decisions.bot_plays
        return messages.Offer(
            prompt=writer.spans(self._waiting_for(decisions)),
            hand=hand,
            note=None if stood_in else writer.note(*aside),
            buttons=[_take_back(writer)] if stood_in else [],
        )

    def _waiting_for(self, decisions: Decisions) -> Words:
        turn = self.view.turn
        if self.over:
            return say("Waiting for the host.")
        if not self._dealt:
            return say("Dealing…")
        # The viewer's own turn has its prompt while there is a decision to make, and else none.
        return () if turn == self._seat and not decisions.bot_plays else decisions.waiting_for(turn)


@shared
def _deck_label(writer: PageWriter, count: int) -> str:
    return writer.text(say("Deck, {cards}", cards=card_count(count)))


def _take_back(writer: PageWriter) -> messages.Button:
    label = writer.text(TAKE_BACK)
    return messages.Button(label=label, action="take_back", key="Enter", primary=True)
