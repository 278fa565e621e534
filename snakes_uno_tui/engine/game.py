"""The way into the engine: deal, ask what is allowed, and apply a move."""

from collections.abc import Callable, Sequence
from numbers import Integral
from typing import NamedTuple, Protocol, TypeVar

from snakes_uno_tui.engine import refusals, snakes, uno
from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.draft import Draft, Frame
from snakes_uno_tui.engine.events import Event, HandsDealt, StarterChosen
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.engine.model import wrong_type
from snakes_uno_tui.engine.moves import IllegalMoveError, Move, Targets
from snakes_uno_tui.engine.opening import choose_starter, deal_hands
from snakes_uno_tui.engine.refusals import Reason, Refusal, refused
from snakes_uno_tui.engine.setup import Game, Setup
from snakes_uno_tui.engine.state import BaseState, State

T = TypeVar("T")
# Something done to a draft: a move played, or a game begun.
_Work = Callable[[Draft, T], None]


class Rulebook(Protocol):
    """What each game's rules module provides. The questions can all be put to a view."""

    def openers(self, state: BaseState) -> frozenset[Card]:
        """The cards in hand that may be laid first."""

    def opener_refusal(self, state: BaseState, card: Card) -> Refusal:
        """Why a card in hand that is no opener may not be laid first."""

    def followers(self, state: BaseState, cards: Sequence[Card]) -> frozenset[Card]:
        """The cards that may be added to these, by one who holds them."""

    def follower_refusal(self, state: BaseState, cards: Sequence[Card]) -> Refusal:
        """Why a card that is no follower may not be added to these."""

    def idle_move(self, state: BaseState) -> Move | None:
        """The pass or draw that is allowed now, if any."""

    def moves_without_cards(self, state: BaseState) -> list[Move]:
        """The idle move, if any, and then a challenge and a catch where they are allowed."""

    def may_call(self, state: BaseState, cards: Sequence[Card]) -> bool:
        """Whether a play of these cards may carry the call of "Uno"."""

    def targets(self, state: BaseState, card: Card) -> Targets:
        """The seats at which a card may be aimed, with None if it may go without."""

    def target_refusal(self, state: BaseState, card: Card, target: int | None) -> Refusal:
        """Why a card may not be aimed at a seat that exists, or at None."""

    def legal_moves(self, state: BaseState) -> list[Move]:
        """Every move open to the seat on turn, in a game that is not over."""

    def begin_turn(self, draft: Draft, seat: int) -> None:
        """Give a seat the turn, with whatever happens before it decides."""

    def play(self, draft: Draft, move: Move) -> None:
        """Carry out a move that is known to be legal."""


_RULEBOOKS: dict[Game, Rulebook] = {Game.SNAKES: snakes, Game.UNO: uno}


class Step(NamedTuple):
    """A new state, and the events that led to it."""

    state: State
    events: tuple[Event, ...]


def rulebook(state: BaseState) -> Rulebook:
    """The rules of the game that a state or a view belongs to."""
    return _RULEBOOKS[state.setup.game]


def deal(setup: Setup, seed: int) -> Step:
    """Start a game. The same set-up and seed always give the same deal."""
    return _work_out(*_opening(setup, seed))


def apply(state: State, move: Move | str) -> Step:
    """Make a move, or raise `IllegalMoveError` with the reason. `state` is left as it was."""
    move = _checked(state, move)
    return _work_out(state, rulebook(state).play, move)


def state_after(state: State, move: Move) -> State:
    """The state that `apply` would give, for a move in which `refusal` has found no fault."""
    unread: list[Event] = []
    draft = Draft(state.__dict__, unread.append)
    rulebook(state).play(draft, move)
    return draft.freeze()


def deal_in_steps(setup: Setup, seed: int) -> tuple[Frame, ...]:
    """`deal`, with the state after every event. The last frame holds the new state."""
    return _work_out_in_steps(*_opening(setup, seed))


def apply_in_steps(state: State, move: Move | str) -> tuple[Frame, ...]:
    """`apply`, with the state after every event. The last frame holds the new state."""
    move = _checked(state, move)
    return _work_out_in_steps(state, rulebook(state).play, move)


def legal_moves(table: BaseState) -> list[Move]:
    """Every move open to the seat whose turn it is, given a state or that seat's view."""
    if not isinstance(table, BaseState):
        raise wrong_type(table, "a State or a View")
    return rulebook(table).legal_moves(table) if table.winner is None else []


def has_choice(table: BaseState) -> bool:
    """Whether the seat on turn has anything to decide. A last card's colour is nothing."""
    moves = legal_moves(table)
    if not table.setup.game.facts.has_board and len(table.hand) == 1:
        return len({move.cards or move for move in moves}) > 1
    return len(moves) > 1


def names_colour(cards: Sequence[Card]) -> bool:
    """Whether whoever lays these cards must name a colour."""
    return cards[-1].colour is None


def cards_refusal(state: BaseState, cards: Sequence[Card]) -> Refusal | None:
    """Why these cards may not be laid in this order, whatever their targets and colour."""
    rules, hand = rulebook(state), state.hand
    for card in cards:
        if hand.count(card) < cards.count(card):
            return refused(Reason.HELD_ONCE if card in hand else Reason.NOT_HELD, state, card)
    if cards[0] not in rules.openers(state):
        return rules.opener_refusal(state, cards[0])
    for place in range(1, len(cards)):
        if cards[place] not in rules.followers(state, cards[:place]):
            return rules.follower_refusal(state, cards[:place])
    return None


def refusal(state: BaseState, move: Move) -> Refusal | None:
    """Why a move is illegal, or None. It does not list the legal moves to find out."""
    if state.winner is not None:
        return refused(Reason.GAME_OVER, state)
    rules, cards = rulebook(state), move.cards
    if not cards:
        idle = rules.idle_move(state)
        if move is idle or move in rules.moves_without_cards(state):
            return None
        return refused(refusals.without_cards(state, move, idle), state)
    # Most moves are one card that matches, which needs no counting of the hand.
    lone_opener = len(cards) == 1 and cards[0] in rules.openers(state)
    if not lone_opener and (reason := cards_refusal(state, cards)):
        return reason
    for place, target in enumerate(move.targets):
        if target not in rules.targets(state, cards[place]):
            if target is not None and target >= state.setup.seats:
                return refused(Reason.NO_SEAT, state, number=target)
            return rules.target_refusal(state, cards[place], target)
    if not move.colour and names_colour(cards):
        return refused(Reason.NEEDS_COLOUR, state)
    if move.call and not rules.may_call(state, cards):
        return refused(refusals.call(state, cards), state)
    return None


def _checked(state: State, move: Move | str) -> Move:
    if not isinstance(state, State):
        raise wrong_type(state, "a State, which alone holds every card")
    if not isinstance(move, Move):
        move = Move.parse(move)
    if reason := refusal(state, move):
        raise IllegalMoveError(reason)
    return move


def _opening(setup: Setup, seed: int) -> tuple[State, _Work[StarterChosen], StarterChosen]:
    if not isinstance(setup, Setup):
        raise wrong_type(setup, "a Setup")
    # 1.0 and True equal 1, but would name other streams of luck than the state's seed then does.
    if isinstance(seed, bool) or not isinstance(seed, Integral):
        raise wrong_type(seed, "a whole number for the seed")
    luck = Luck(seed, "deal")
    chosen = choose_starter(setup, luck)
    return deal_hands(setup, seed, chosen.seat, luck), _begin, chosen


def _begin(draft: Draft, chosen: StarterChosen) -> None:
    draft.emit(chosen)
    draft.emit(HandsDealt(top=draft.discard[-1]))
    _RULEBOOKS[draft.setup.game].begin_turn(draft, chosen.seat)


def _work_out(state: State, work: _Work[T], given: T) -> Step:
    events: list[Event] = []
    draft = Draft(state.__dict__, events.append)
    work(draft, given)
    return Step(draft.freeze(), tuple(events))


def _work_out_in_steps(state: State, work: _Work[T], given: T) -> tuple[Frame, ...]:
    frames: list[Frame] = []
    draft = Draft(state.__dict__, lambda event: frames.append(Frame(event, draft.freeze())))
    work(draft, given)
    frames[-1] = Frame(frames[-1].event, draft.freeze())
    return tuple(frames)
