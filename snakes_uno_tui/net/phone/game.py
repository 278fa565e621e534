"""One game as one browser follows it, and the screens that show it."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.refusals import to_match
from snakes_uno_tui.match.messages import GameOver, Snapshot, Status
from snakes_uno_tui.net.phone.decision import Decision
from snakes_uno_tui.net.phone.looks import (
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
    Offer,
    Piles,
    Screen,
)
from snakes_uno_tui.net.phone.result import result_of
from snakes_uno_tui.net.phone.seats import seats_of
from snakes_uno_tui.picking.new_cards import gained
from snakes_uno_tui.text.narration import LogEntry, Name, Narrator, Sentence, counted, whose_turn

# Cards that came longer ago than this are not new, and a long game need not be searched.
_EVENTS_A_ROUND = 100


class ShownGame:
    """Holds only what its client was sent, so no screen can tell a secret."""

    def __init__(self, snapshot: Snapshot, seat: int | None) -> None:
        self.view, self._info, self._seat = snapshot.view, snapshot.info, seat
        self.players = avatars_of(self._info.players)
        self.over: GameOver | None = None
        self._events: list[ev.Event] = []
        self._narrator = Narrator(self.players, reminder=self._info.reminder)
        self._log_sent: list[LogEntry] = []
        self._dealt = False
        # The hand that the viewer saw by a challenge.
        self._revealed: Sentence = ()
        for event in snapshot.history:
            self.add(event)

    def add(self, event: ev.Event) -> None:
        self._events.append(event)
        self._narrator.tell(event)
        match event:
            case ev.HandsDealt():
                self._dealt = True
            case ev.Challenged(cards=cards) if cards:
                self._revealed = self._narrator.entries[-1].sentence
            case ev.TurnBegan(seat=self._seat) | ev.CardsLaid(seat=self._seat):
                self._revealed = ()

    def info(self) -> GameInfo:
        setup, goal = self._info.setup, self._info.score.goal
        watching = ["watching"] * (self._seat is None)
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
        self, status: Status, decision: Decision | None, motions: Sequence[Motion] = ()
    ) -> Screen:
        """Every screen that is made must be sent, since each carries on the last one's log."""
        title = self._info.setup.game.facts.title
        kept, lines = self._log_news()
        score = self.over.score if self.over else self._info.score
        return Screen(
            motions=motions,
            title=f"▶ Your turn · {title}" if decision else title,
            seats=seats_of(self.view, self._info, score, status, dealt=self._dealt),
            piles=self._piles(decision),
            flipped=self.view.flipped and self._info.reminder,
            offer=self._offer(status, decision),
            result=self.over and result_of(self.over, self._info),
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

    def _piles(self, decision: Decision | None) -> Piles:
        view, dealt = self.view, self._dealt
        return Piles(
            top=face_of(view.top) if dealt else None,
            tint=tint_of(view.colour) * dealt,
            wanted=to_match(view) * dealt,
            deck=view.draw_count,
            deck_label=f"Deck, {counted(view.draw_count, 'card')}",
            deck_action=decision.deck_action if decision else "",
            direction=view.direction,
        )

    def _offer(self, status: Status, decision: Decision | None) -> Offer:
        words = words_of(self._revealed or self._recap(decision), self.players)
        note = Note(words=words, tone="aside" if self._revealed else "news")
        if decision:
            return decision.offer(self._hand(), note)
        prompt = words_of(self._waiting_for(status), self.players)
        return Offer(prompt=prompt, hand=self._hand(), note=note)

    def _waiting_for(self, status: Status) -> Sentence:
        turn = self.view.turn
        if self.over:
            what = "the next game" if self.over.score.undecided else "a rematch"
            return (f"The host can deal {what}.",)
        if not self._dealt:
            return ("Dealing…",)
        if turn in status.stand_ins:
            return ("A bot plays for ", Name(turn), ".")
        if turn in status.away:
            return ("Waiting for ", Name(turn), ", who is away.")
        # The viewer's own turn has its prompt while there is a decision to make, and else none.
        return () if turn == self._seat else (*whose_turn(self.players, turn), ".")

    def _recap(self, decision: Decision | None) -> Sentence:
        """The latest turn in one line, for a screen with no room for the log.

        To a player who must decide, it is the turn before theirs.
        """
        lines: list[Sentence] = []
        for sentence, turn in reversed(self._narrator.entries):
            if turn is None:
                lines.insert(0, sentence)
            elif turn == 0:
                break
            elif lines and not (decision and turn == self.view.turn_number):
                return (*sentence, ":", *(part for line in lines for part in (" ", *_ended(line))))
            else:
                lines = []
        return ()

    def _hand(self) -> list[HeldCard]:
        """The viewer's cards as they lie between turns, with the new ones marked."""
        if self._seat is None or not self._dealt:
            return []
        new, hand = Counter(gained(self._events[-_EVENTS_A_ROUND:], self._seat)), []
        for card in self.view.hands[self._seat] or ():
            new[card] -= 1
            hand.append(_held_card(card, new[card] >= 0))
        return hand


def _ended(line: Sentence) -> Sentence:
    return line if str(line[-1]).endswith(("!", "?", ".")) else (*line, ".")


@cache
def _held_card(card: Card, new: bool) -> HeldCard:
    return HeldCard(face=face_of(card), badge="new" * new)
