"""One game as one browser follows it, and the screens that show it."""

from collections import Counter
from collections.abc import Sequence

from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.refusals import to_match
from snakes_uno_tui.match.messages import GameOver, Snapshot, Status
from snakes_uno_tui.net.phone.decision import Decision
from snakes_uno_tui.net.phone.looks import (
    avatars_of,
    face_of,
    facing_of,
    shape_of,
    tint_of,
    words_of,
)
from snakes_uno_tui.net.phone.messages import (
    Facing,
    HeldCard,
    LogLine,
    Motion,
    Offer,
    Piles,
    Scene,
    Screen,
    Seat,
)
from snakes_uno_tui.net.phone.result import result_of
from snakes_uno_tui.picking.new_cards import gained
from snakes_uno_tui.text.narration import Entry, Name, Narrator, Sentence, counted, whose_turn


class ShownGame:
    """Holds only what its client was sent, so no screen can tell a secret."""

    def __init__(self, snapshot: Snapshot, seat: int | None) -> None:
        self.view, self._info, self._seat = snapshot.view, snapshot.info, seat
        self.players = avatars_of(self._info.players)
        self.over: GameOver | None = None
        self._events: list[ev.Event] = []
        self._narrator = Narrator(self.players, reminder=self._info.reminder)
        self._log_sent: list[Entry] = []
        self._dealt = False
        # The hand that the viewer saw by a challenge.
        self._revealed: Sentence = ()
        setup = self._info.setup
        self._facings = {
            flipped: facing_of(setup.board, flipped, self._info.reminder)
            for flipped in (False, True)
            if setup.game.facts.has_board
        }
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

    def scene(self) -> Scene:
        setup, goal = self._info.setup, self._info.score.goal
        watching = ["watching"] * (self._seat is None)
        return Scene(
            title=setup.game.facts.title,
            caption=" · ".join([*watching, *([str(goal)] if goal else []), *self._info.conditions]),
            players=self.players,
            seat=self._seat,
            board=shape_of(setup.board) if setup.game.facts.has_board else None,
        )

    def next_screen(
        self, status: Status, decision: Decision | None, motions: Sequence[Motion] = ()
    ) -> Screen:
        """Every screen that is made must be sent, since each carries on the last one's log."""
        title = self._info.setup.game.facts.title
        kept, lines = self._log_news()
        return Screen(
            motions=motions,
            title=f"▶ Your turn · {title}" if decision else title,
            seats=[self._seat_state(seat, status) for seat in range(len(self.players))],
            piles=self._piles(decision),
            facing=self._facings.get(self.view.flipped, Facing()),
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

    def _seat_state(self, seat: int, status: Status) -> Seat:
        view, player = self.view, self._info.players[seat]
        score = self.over.score if self.over else self._info.score
        has_board = view.setup.game.facts.has_board
        active = self._dealt and seat == (view.turn if view.winner is None else view.winner)
        total = str(score.total(seat)) if score.goal or self._info.score.totals else ""
        flag = self._flag(seat, status)
        facts = (
            player.name,
            player.level and f"{player.level} bot",
            view.standing(seat) * has_board,
            counted(view.counts[seat], "card"),
            total and f"score {total}",
            flag,
            "to play" * (active and not self.over),
        )
        return Seat(
            label=", ".join(filter(None, facts)),
            cards=view.counts[seat],
            square=view.squares[seat] if has_board else None,
            score=total,
            flag=flag,
            active=active,
            away=seat in status.away,
            urgent=not has_board and view.counts[seat] == 1,
        )

    def _flag(self, seat: int, status: Status) -> str:
        view = self.view
        seconds = f"{status.seconds_left} s" if status.seconds_left and seat == view.turn else ""
        if seat in status.stand_ins:
            return "bot plays"
        if seat in status.away:
            return f"away {seconds}".strip()
        return seconds or "skip" * any(view.skips[seat : seat + 1])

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
        if decision:
            offer = decision.offer()
        else:
            hand = self.view.hands[self._seat] if self._seat is not None and self._dealt else None
            offer = Offer(
                prompt=words_of(self._waiting_for(status), self.players),
                hand=[HeldCard(face=face_of(card)) for card in hand or ()],
            )
        note = offer.note or words_of(self._revealed or self._recap(decision), self.players)
        return offer.changed(hand=self._with_new_marked(offer.hand), note=note)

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
        return ("Your turn.",) if turn == self._seat else (*whose_turn(self.players, turn), ".")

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
                return (*sentence, ":", *(part for line in lines for part in (" ", *line, ".")))
            else:
                lines = []
        return ()

    def _with_new_marked(self, hand: Sequence[HeldCard]) -> list[HeldCard]:
        cards = gained(self._events, self._seat) if self._seat is not None else []
        new, marked = Counter(map(face_of, cards)), []
        for held in hand:
            new[held.face] -= 1
            is_new = new[held.face] >= 0 and not held.badge
            marked.append(held.changed(badge="new") if is_new else held)
        return marked
