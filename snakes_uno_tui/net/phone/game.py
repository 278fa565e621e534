"""One game as one browser follows it, and the screens that show it."""

from collections.abc import Sequence
from functools import cache

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.game import rulebook
from snakes_uno_tui.engine.moves import DRAW
from snakes_uno_tui.engine.refusals import to_match
from snakes_uno_tui.match.messages import GameOver, Snapshot, Status
from snakes_uno_tui.match.seating import YOU
from snakes_uno_tui.net.phone import messages
from snakes_uno_tui.net.phone.drawable import (
    avatars_of,
    face_of,
    shape_of,
    tint_of,
    words_of,
)
from snakes_uno_tui.net.phone.messages import (
    GameInfo,
    HeldCard,
    LogLine,
    Motion,
    Note,
    Piles,
    Screen,
)
from snakes_uno_tui.net.phone.offer import offer_message
from snakes_uno_tui.net.phone.result import result_message
from snakes_uno_tui.net.phone.seats import seats_of
from snakes_uno_tui.presenting.happenings import new_places
from snakes_uno_tui.presenting.offer import Offer
from snakes_uno_tui.presenting.standings import BOT_MOVED, BOT_PLAYS, TAKE_BACK, waiting_for
from snakes_uno_tui.presenting.turn import Turn
from snakes_uno_tui.text.narration import LogEntry, Narrator, Sentence, counted

_TAKE_BACK = messages.Button(label=TAKE_BACK, action="take_back", key="Enter", primary=True)


class ShownGame:
    """Holds only what its client was sent, so no screen can tell a secret."""

    def __init__(self, snapshot: Snapshot, seat: int | None) -> None:
        self.view, self._info, self._seat = snapshot.view, snapshot.info, seat
        self.players = avatars_of(self._info.players)
        self.over: GameOver | None = None
        self.move_number = 0
        # Something to tell the viewer alone, until their next turn.
        self.aside: Sentence = ()
        # Whether a bot made the viewer's latest move.
        self.bot_moved = False
        self._events: list[ev.Event] = []
        self._narrator = Narrator(self.players, reminder=self._info.reminder)
        self._log_sent: list[LogEntry] = []
        self._dealt = False
        for event in snapshot.history:
            self.add(event)
        self.bot_moved = False

    def add(self, event: ev.Event) -> None:
        self._events.append(event)
        self._narrator.tell(event)
        match event:
            case ev.HandsDealt():
                self._dealt = True
            case ev.BotStoodIn(seat=self._seat):
                self.bot_moved = True
            case ev.Challenged(cards=cards) if cards:
                self.aside = self._narrator.entries[-1].sentence
            case ev.TurnBegan(seat=self._seat) | ev.CardsLaid(seat=self._seat):
                self.aside = ()

    def new_turn(self, hints: bool, previous: Turn | None) -> Turn:
        # The device is the player's own, so it speaks to them.
        players = list(self.players)
        players[self.view.turn] = players[self.view.turn].changed(name=YOU)
        preview = previous is not None and previous.preview
        return Turn(self.view, players, touch=True, hints=hints, preview=preview, previous=previous)

    def info(self) -> GameInfo:
        setup, goal = self._info.setup, self._info.score.goal
        watching = ["watching"] if self._seat is None else []
        return GameInfo(
            title=setup.game.facts.title,
            caption=" · ".join([*watching, *([str(goal)] if goal else []), *self._info.conditions]),
            players=self.players,
            seat=self._seat,
            in_points=self._info.score.in_points,
            board=shape_of(setup.board, self._info.reminder)
            if setup.game.facts.has_board
            else None,
        )

    def next_screen(
        self, status: Status, turn: Turn | None, motions: Sequence[Motion] = ()
    ) -> Screen:
        """Every screen that is made must be sent, since each carries on the last one's log."""
        title = self._info.setup.game.facts.title
        kept, lines = self._log_news()
        offer = turn.offer() if turn else None
        score = self.over.score if self.over else self._info.score
        return Screen(
            motions=motions,
            title=f"▶ Your turn · {title}" if turn else title,
            seats=seats_of(self.view, self._info, score, status),
            piles=self._piles(offer),
            flipped=self.view.flipped and self._info.reminder,
            offer=self._offer(status, offer),
            result=self.over and result_message(self.over, self._info),
            unsaved=bool(status.unsaved),
            log_kept=kept,
            log=lines,
        )

    def _log_news(self) -> tuple[int, list[LogLine]]:
        """The narrator may rewrite its latest lines, as when a hop ends on a ladder."""
        entries, sent = self._narrator.entries, self._log_sent
        while sent and sent[-1:] != entries[len(sent) - 1 : len(sent)]:
            sent.pop()
        kept = len(sent)
        sent += entries[kept:]
        return kept, [
            LogLine(words=words_of(sentence, self.players), turn=turn)
            for sentence, turn in entries[kept:]
        ]

    def _piles(self, offer: Offer | None) -> Piles:
        view, dealt = self.view, self._dealt
        idle = offer.button("idle") if offer else None
        draws = idle and rulebook(view).idle_move(view) == DRAW
        return Piles(
            top=face_of(view.top) if dealt else None,
            tint=tint_of(view.colour) if dealt else "",
            wanted=to_match(view) if dealt else "",
            deck=view.draw_count,
            deck_label=f"Deck, {counted(view.draw_count, 'card')}",
            deck_action=str(idle.action) if idle and draws else "",
            direction=view.direction,
        )

    def _offer(self, status: Status, offer: Offer | None) -> messages.Offer:
        sentence = self.aside or self._recap(deciding=offer is not None)
        if self.bot_moved and self._seat not in status.stand_ins:
            sentence = (f"{BOT_MOVED} ", *sentence)
        words = words_of(sentence, self.players)
        note = Note(words=words, tone="aside" if self.aside else "news")
        hand: Sequence[Card] = ()
        new: set[int] = set()
        if self._seat is not None and self._dealt:
            hand = self.view.hands[self._seat] or ()
            new = new_places(self.view, self._events, self._seat)
        if offer:
            return offer_message(offer, self.move_number, self.players, new, note)
        return messages.Offer(
            prompt=words_of(self._waiting_for(status), self.players),
            hand=[_held_card(card, place in new) for place, card in enumerate(hand)],
            note=note,
            buttons=[_TAKE_BACK] if self._seat in status.stand_ins and not self.over else [],
        )

    def _waiting_for(self, status: Status) -> Sentence:
        turn = self.view.turn
        if self.over:
            what = "the next game" if self.over.score.undecided else "a rematch"
            return (f"The host can deal {what}.",)
        if not self._dealt:
            return ("Dealing…",)
        if self._seat in status.stand_ins:
            return (BOT_PLAYS,)
        # The viewer's own turn has its prompt while there is a decision to make, and else none.
        return () if turn == self._seat else waiting_for(self.players, status, turn)

    def _recap(self, deciding: bool) -> Sentence:
        """The latest turn in one line, for a screen with no room for the log.

        To a player who must decide, it is the turn before theirs.
        """
        lines: list[Sentence] = []
        for sentence, turn in reversed(self._narrator.entries):
            if turn is None:
                lines.insert(0, sentence)
            elif turn == 0:
                break
            elif lines and not (deciding and turn == self.view.turn_number):
                return (*sentence, ":", *(part for line in lines for part in (" ", *_ended(line))))
            else:
                lines = []
        return ()


def _ended(line: Sentence) -> Sentence:
    return line if str(line[-1]).endswith(("!", "?", ".")) else (*line, ".")


@cache
def _held_card(card: Card, new: bool) -> HeldCard:
    return HeldCard(face=face_of(card), badge="new" if new else "")
