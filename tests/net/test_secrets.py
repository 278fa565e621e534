"""Deal the hidden cards differently, and a guest is sent the very same bytes."""

from itertools import chain, count, product

import pytest

from snakes_uno_tui import IllegalMoveError, Luck, Setup
from snakes_uno_tui.engine.events import CardTaken, Challenged, HandsPassed, HandsSwapped
from snakes_uno_tui.match.plan import Plan, Player
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.net.seating import Seat, key_of
from tests.net.hosting import BareGuest, any_move, hosted, secret_of

NAMES, MOVES = ("A", "B", "C"), 4
# The game, its rules, and an event that moves hidden cards about or shows them to someone.
CASES = [
    ("snakes", [], CardTaken),
    ("uno", ["challenge", "call-uno"], Challenged),
    ("uno", ["seven-zero"], HandsSwapped),
    ("uno", ["seven-zero", "stacking"], HandsPassed),
]


def stretches_with(event_kind, setup):
    """Short games from set positions, whose second move brings about such an event."""
    for seed in count():
        game = Playthrough(Plan(setup=setup, players=[Player(name=n) for n in NAMES], seed=seed))
        while not game.over and len(game.moves) < 40:
            game.play(any_move(game.state, len(game.moves)))
        for number in range(len(game.moves) - MOVES):
            if any(isinstance(event, event_kind) for event in game.events[number + 2]):
                yield Playthrough(game.plan, game.moves[number:][:MOVES], game.states[number])


def dealt_differently(game, viewer):
    """The same moves, from a start in which the cards that the viewer never sees are shuffled."""
    start = game.start
    seen = set(game.state.discard)
    if viewer is not None:
        seen.update(*(state.hands[viewer] for state in game.states))
        for event in chain(*game.events):
            if isinstance(event, Challenged) and event.seat == viewer:
                seen.update(event.cards)
    piles = [*start.hands, start.draw]
    hidden = [card for card in chain(*piles) if card not in seen]
    for attempt in range(30):
        shuffled = iter(Luck("other", attempt).shuffled(hidden))
        *hands, draw = [[c if c in seen else next(shuffled) for c in pile] for pile in piles]
        other_start = start.changed(hands=hands, draw=draw)
        try:
            other = Playthrough(game.plan.rematch(2**100 + attempt), game.moves, other_start)
        except IllegalMoveError:
            continue
        # Who won a challenge is public, and shows in the number of cards.
        if sizes(other) == sizes(game) and other_start.hands != start.hands:
            return other
    return None


def sizes(game):
    return [(state.turn, *map(len, state.hands)) for state in game.states]


async def sent_to(viewer, kind, game, trouble):
    """All that one guest receives while following the game, and then on coming back to it."""
    async with hosted(game.plan.setup.game, guests=3) as table:
        table.seating.seats = [
            Seat(player=one, key=key_of(secret_of(n))) for n, one in enumerate(game.plan.players)
        ]
        host = table.carry_on(Playthrough(game.plan, start=game.start))
        table.unsaved = trouble
        host.set_status(notice=trouble)
        texts = []
        for moves in (game.moves, []):
            guest = await BareGuest.join(
                table, "Late", 9 if viewer is None else viewer, client=kind
            )
            await guest.sync()
            for move in moves:
                host.submit(host.game.state.turn, len(host.game.moves), move)
                await guest.sync()
            texts += guest.texts
        return texts


@pytest.mark.parametrize(("game", "rules", "event_kind"), CASES)
async def test_what_is_sent_does_not_depend_on_hidden_cards_or_the_hosts_files(
    game, rules, event_kind
):
    for real in stretches_with(event_kind, Setup(game=game, seats=3, rules=rules)):
        others = {viewer: dealt_differently(real, viewer) for viewer in (0, 1, 2, None)}
        if all(others.values()):
            break
    for kind, (viewer, other) in product(("terminal", "browser"), others.items()):
        texts = await sent_to(viewer, kind, real, "/home/one/games: full")
        assert texts == await sent_to(viewer, kind, other, "/home/two/games: full")
        assert len(texts) > 2 * MOVES
    # The comparison can fail: the deal that an onlooker cannot tell apart, a player can.
    changed = next(n for n in range(3) if other.start.hands[n] != real.start.hands[n])
    assert await sent_to(changed, kind, real, "") != await sent_to(changed, kind, other, "")
