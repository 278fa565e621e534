"""One game as one browser follows it, and the screens that show it."""

from collections.abc import Sequence
from functools import cache

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.game import rulebook
from snakes_uno_tui.engine.moves import DRAW
from snakes_uno_tui.match.messages import GameOver, Snapshot, Status
from snakes_uno_tui.match.seating import YOU
from snakes_uno_tui.net.phone import messages
from snakes_uno_tui.net.phone.drawable import (
    avatars_of,
    face_of,
    note_of,
    shape_of,
    tint_of,
    words_of,
)
from snakes_uno_tui.net.phone.messages import (
    HeldCard,
    LogLine,
    Motion,
    NewsLine,
    Note,
    Piles,
    Scene,
    Screen,
)
from snakes_uno_tui.net.phone.offer import offer_message
from snakes_uno_tui.net.phone.result import result_message
from snakes_uno_tui.net.phone.seats import seats_of
from snakes_uno_tui.presenting.happenings import new_places
from snakes_uno_tui.presenting.news import Item, News
from snakes_uno_tui.presenting.offer import Offer
from snakes_uno_tui.presenting.standings import (
    BOT_MOVED,
    BOT_PLAYS,
    TAKE_BACK,
    pile_label,
    waiting_for,
)
from snakes_uno_tui.presenting.tips import tips_for
from snakes_uno_tui.presenting.turn import Turn
from snakes_uno_tui.text.narration import LogEntry, Narrator, Sentence, counted

_TAKE_BACK = messages.Button(label=TAKE_BACK, action="take_back", key="Enter", primary=True)


class ShownGame:
    """Holds only what its client was sent, so no screen can tell a secret."""

    def __init__(self, snapshot: Snapshot, seat: int | None) -> None:
        self.view, self._info, self._seat = snapshot.view, snapshot.info, seat
        self.players = avatars_of(self._info.players)
        # The device is the player's own, so it speaks to them.
        self._as_addressed = [
            player.changed(name=YOU) if number == seat else player
            for number, player in enumerate(self.players)
        ]
        self.over: GameOver | None = None
        self.move_number = 0
        # Something to tell the viewer alone, until their next tap or turn.
        self.aside: Note | None = None
        # Whether a bot made the viewer's latest move.
        self.bot_moved = False
        self._events: list[ev.Event] = []
        self._narrator = Narrator(self.players, reminder=self._info.reminder)
        self._log_sent: list[LogEntry] = []
        self._news = News(self._as_addressed, seat)
        self._news_sent: tuple[Item, ...] = ()
        self._dealt = False
        for event in snapshot.history:
            self.add(event)
        self.bot_moved = False

    def add(self, event: ev.Event) -> None:
        self._events.append(event)
        self._narrator.tell(event)
        self._news.add(event)
        match event:
            case ev.HandsDealt():
                self._dealt = True
            case ev.BotStoodIn(seat=self._seat):
                self.bot_moved, self.aside = True, None
            case ev.TurnBegan(seat=self._seat) | ev.CardsLaid(seat=self._seat):
                self.aside = None

    def new_turn(self, hints: bool, previous: Turn | None) -> Turn:
        players, preview = self._as_addressed, previous is not None and previous.preview
        return Turn(self.view, players, touch=True, hints=hints, preview=preview, previous=previous)

    def info(self) -> Scene:
        setup, goal = self._info.setup, self._info.score.goal
        return Scene(
            title=setup.game.facts.title,
            caption=" · ".join([*([str(goal)] if goal else []), *self._info.conditions]),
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
        kept, lines = self._fresh_log()
        news_from, news = self._fresh_news()
        offer = turn.offer() if turn else None
        score = self.over.score if self.over else self._info.score
        return Screen(
            motions=motions,
            title=f"▶ Your turn · {title}" if turn else title,
            seats=seats_of(self.view, self._info, score, status),
            piles=self._piles(offer),
            flipped=self.view.flipped and self._info.reminder,
            offer=self._own_offer(turn, offer) if turn and offer else self._idle_offer(status),
            result=self.over and result_message(self.over, self._info, self._events),
            seconds_left=status.seconds_left,
            news_from=news_from,
            news=news,
            unsaved=bool(status.unsaved),
            log_kept=kept,
            log=lines,
        )

    def _fresh_log(self) -> tuple[int, list[LogLine]]:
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

    def _fresh_news(self) -> tuple[int, list[NewsLine]]:
        items, sent = self._news.items(), self._news_sent
        self._news_sent = items
        return items[0].turn if items else 0, [
            NewsLine(turn=turn, words=words_of(sentence, self._as_addressed), personal=personal)
            for turn, sentence, personal in items
            if (turn, sentence, personal) not in sent
        ]

    def _piles(self, offer: Offer | None) -> Piles:
        view, dealt = self.view, self._dealt
        idle = offer.button("idle") if offer else None
        draws = idle and rulebook(view).idle_move(view) == DRAW
        return Piles(
            top=face_of(view.top) if dealt else None,
            tint=tint_of(view.colour) if dealt else "",
            wanted=pile_label(view) if dealt else "",
            deck=view.draw_count,
            deck_label=f"Deck, {counted(view.draw_count, 'card')}",
            deck_action=str(idle.action) if idle and draws else "",
            direction=view.direction,
        )

    def _own_offer(self, turn: Turn, offer: Offer) -> messages.Offer:
        new = new_places(self.view, self._events, self.view.turn)
        tips = tips_for(turn.picker, touch=True) if turn.hints else []
        return offer_message(offer, self.move_number, self.players, new, self._note(), tips)

    def _idle_offer(self, status: Status) -> messages.Offer:
        hand = []
        if self._seat is not None and self._dealt:
            new = new_places(self.view, self._events, self._seat)
            cards = enumerate(self.view.hands[self._seat] or ())
            hand = [_held_card(card, place in new) for place, card in cards]
        stood_in = self._seat in status.stand_ins
        return messages.Offer(
            prompt=words_of(self._waiting_for(status), self.players),
            hand=hand,
            note=None if stood_in else self._note(),
            buttons=[_TAKE_BACK] if stood_in and not self.over else [],
        )

    def _note(self) -> Note | None:
        if self.aside or not self.bot_moved:
            return self.aside
        return note_of(BOT_MOVED, "notice")

    def _waiting_for(self, status: Status) -> Sentence:
        turn = self.view.turn
        if self.over:
            return ("Waiting for the host.",)
        if not self._dealt:
            return ("Dealing…",)
        if self._seat in status.stand_ins:
            return (BOT_PLAYS,)
        # The viewer's own turn has its prompt while there is a decision to make, and else none.
        return () if turn == self._seat else waiting_for(self.players, status, turn)


@cache
def _held_card(card: Card, new: bool) -> HeldCard:
    return HeldCard(face=face_of(card), badge="new" if new else "")
