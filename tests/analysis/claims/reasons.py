"""What the coach says for a play, or of another one, and what a review says with open hands."""

from snakes_uno_tui import Card, apply, foresee, legal_moves, view_for
from snakes_uno_tui.analysis.chances import NEARLY_SURE
from snakes_uno_tui.analysis.coach.options import CLOSE, TRIFLE
from snakes_uno_tui.bots.hard import scores
from snakes_uno_tui.bots.network import chance_of
from tests.analysis.claims.play import Play, claim, goes_out, holds, moves_called, wins_by

NO_REASON = "No one thing decides, but the coach rates it highest"
_NUMBERS = [[card] for card in Card if card.points]


def _before(play):
    """The position as it stood, for what a rival could have done."""
    before = Play(play.state, play.move)
    before.after = play.state
    return before


def _others(play, name):
    """The plays that a name stands for."""
    given = name in ("Your play", "The tempting play")
    moves = [play.other] if given else moves_called(play.state, name, play.you)
    return [Play(play.state, move) for move in moves]


def _is_close(play, other):
    good, bad = scores(view_for(play.state, play.seat), [play.move, other])
    gap = min(chance_of(good), NEARLY_SURE) - min(chance_of(bad), NEARLY_SURE)
    return good - bad < CLOSE or gap < TRIFLE


@claim("Next turn, <CARDS> can take <WHO> from <N> to <WAY>")
def _(play, cards, seat, start, end, stops):
    hand = play.after.hands[seat] if play.open_hands else play.kept
    here = play.after.squares[seat] == start
    return here and holds(hand, cards) and play.brings(seat, cards, end, stops)


@claim("Keeps <CARDS> to reach <N>")
def _(play, cards, end):
    return holds(play.kept, cards) and play.outcome(play.seat, cards).squares[play.seat] == end


@claim("Keeps <CARDS> to win")
def _(play, cards):
    return holds(play.kept, cards) and play.outcome(play.seat, cards).winner == play.seat


@claim("Keeps <CARDS> for the end")
def _(play, cards):
    return holds(play.kept, cards) and len(play.kept) <= 2


@claim("Fears <WHO>, who could have won from <N>")
def _(play, seat, start):
    at = _before(play)
    wins = (
        at.outcome(seat, cards).winner == seat for cards in at.plays(seat, play.state.setup.pack)
    )
    return play.after.squares[seat] < play.state.squares[seat] == start and any(wins)


@claim("Fears <WHO>, who had <N> cards?")
def _(play, seat, count):
    return play.state.count(seat) == count <= 2


@claim("Hopes for a flip, up to <N>")
def _(play, end):
    return play.outcome(play.seat, [Card.GR]).squares[play.seat] == end


@claim("Wants (Red|Yellow|Green|Blue), with <N> more in hand")
def _(play, colour, count):
    return play.after.colour == colour[0] and count == sum(c.colour == colour[0] for c in play.kept)


def _furthest(play):
    return max(foresee(play.state, move).squares[play.seat] for move in legal_moves(play.state))


def _alternatives(play):
    return [
        Play(play.state, move)
        for move in (
            [play.other] if play.other not in (None, play.move) else legal_moves(play.state)
        )
    ]


@claim("That gives up <N> squares")
def _(play, count):
    ends = [one.after.squares[play.seat] for one in _alternatives(play)]
    return max(ends) - play.after.squares[play.seat] == count


@claim("That gains you <N> squares(, and no play gains more)?")
def _(play, gain, is_most):
    end = play.after.squares[play.seat]
    return end - play.state.squares[play.seat] == gain and bool(is_most) == (end == _furthest(play))


@claim("On <N>, <N> of the cards that you may draw would win; on <N>, <N> would")
def _(play, *told):
    def chances(at):
        def wins(card):
            plays = at.plays(at.seat, [card, *at.kept])
            return any(at.outcome(at.seat, cards).winner == at.seat for cards in plays)

        return at.after.squares[at.seat], sum(map(wins, at.unseen))

    there = (one for one in _alternatives(play) if one.after.squares[play.seat] == told[2])
    return chances(play) == told[:2] and told[2:] in map(chances, there)


@claim("You are then <N> from the goal, and more cards give more ways to reach it")
def _(play, n):
    return play.after.squares[play.seat] + n == play.after.setup.board.size and any(
        one.cards_left(play.seat) < play.cards_left(play.seat) for one in _alternatives(play)
    )


@claim("No play takes you further")
def _(play):
    return play.after.squares[play.seat] == _furthest(play)


@claim("You end with <N> more cards?, (?:each )?worth about .*")
def _(play, count):
    """The worth is an opinion, which a test of its own holds to `hard`."""
    fewer = play.cards_left(play.seat) - count
    return any(one.cards_left(play.seat) == fewer for one in _alternatives(play))


@claim("It costs <WHO>(, your best-placed rival,)? <N> squares")
def _(play, seat, leads, lost):
    was = dict(enumerate(play.state.squares))
    del was[play.seat]
    return was[seat] - play.after.squares[seat] == lost and bool(leads) == (
        was[seat] == max(was.values())
    )


@claim(r"A go is worth about \d+ squares, and <WHO> loses (?:one|<N>)")
def _(play, seat, goes):
    return _goes_lost(play, seat) == (goes or 1)


@claim("The long climb from <N> to <N> is still ahead of you, and going further would run past it")
def _(play, start, end):
    link = play.state.setup.board.live(play.after.flipped).get(start)
    return link and link.end == end and play.after.squares[play.seat] < start < _furthest(play)


@claim("That leaves you only <MANY>")
def _(play, count):
    return play.cards_left(play.seat) == count


@claim("It stops <WHO>, who could have won from <N>")
def _(play, seat, start):
    def could_win(at):
        return any(at.outcome(seat, cards).winner == seat for cards in at.plays(seat, at.unseen))

    return play.state.squares[seat] == start and could_win(_before(play)) and not could_win(play)


@claim("From <N>, one card could take you to <WAY>")
def _(play, start, end, stops):
    here = play.after.squares[play.seat] == start
    return here and any(play.brings(play.seat, card, end, stops) for card in _NUMBERS)


@claim("<WHO> then has <MANY> to get rid of")
def _(play, seat, count):
    return play.cards_left(seat) == count


@claim("You keep <CARDS>(?:, (to .*|the stronger wild)| and <CARDS>, which can follow each other)")
def _(play, cards, use, twins):
    (card,) = cards
    uses = {
        "to hold up a rival later": card.rank in "SRD",
        "to match any pile later": card.colour is None,
        "the stronger wild": card is Card.W4,
        None: twins and twins[0] in play.kept and twins[0].rank == card.rank,
    }
    return uses.get(use) and card in play.kept


def _goes_lost(play, seat):
    return play.after.skips[seat] - play.state.skips[seat] + len(play.of("go_lost", seat=seat))


@claim("That holds up <WHO>, who is down to <MANY>")
def _(play, seat, count):
    return (play.after.turn != seat or play.after.penalty) and play.state.count(seat) == count


@claim("You still hold <MANY> to lay on <PILE>")
def _(play, count, pile):
    return play.leaves(pile) and play.matches(play.kept) == count


@claim("<PILE> is hard to follow: <N> of the <N> unseen cards match it")
def _(play, pile, count, unseen):
    return play.leaves(pile) and (play.matches(play.unseen), len(play.unseen)) == (count, unseen)


@claim("Play passes to <WHO>, with <MANY>, and not to <WHO>, with <N>")
def _(play, seat, count, other, others):
    after = play.after
    return (after.turn, after.count(seat), play.state.count(other)) == (seat, count, others)


@claim("You hold <CARDS> twice, so laying one costs you no later match")
def _(play, cards):
    return cards == list(play.move.cards) and holds(play.kept, cards)


@claim("You keep <N> colours in hand, to suit more piles")
def _(play, count):
    return len({card.colour for card in play.kept if card.colour}) == count


@claim("You then win with (.*), and nobody can stop it")
def _(play, route):
    return goes_out(play.after, play.seat) and wins_by(play.after, play.seat, route, play.you)


for pattern, is_true in {
    "You get rid of a card, and it is still your turn": lambda p: p.after.turn == p.seat,
    "Your own turn comes round sooner": lambda p: p.of("go_lost"),
    "A draw only makes your hand longer": lambda p: p.move.cards,
    "The call keeps you from being caught": lambda p: p.move.call,
    "You avoid a bluff, which a challenge would punish": lambda p: not p.after.bluff,
    "It is a bluff": lambda p: p.after.bluff,
    "A catch is free: you still have your turn": lambda p: p.after.turn == p.seat,
    r"From the cards seen, the chance of a bluff is about \d+%": lambda p: p.state.challengeable,
    "No card matches": lambda p: not any(move.cards for move in legal_moves(p.state)),
    "Nothing else can be laid": lambda p: (
        {move.cards for move in legal_moves(p.state)} <= {(), p.move.cards}
    ),
    "Your play is a good one": lambda p: p.other == p.move,
    "Little hangs on it: other plays are about as good": lambda p: any(
        _is_close(p, move) for move in legal_moves(p.state) if move != p.move
    ),
    NO_REASON: lambda p: len(legal_moves(p.state)) > 1,
}.items():
    claim(pattern)(is_true)


@claim("(.*) is (about as good|weaker)")
def _(play, name, verdict):
    return any(_is_close(play, one.move) != (verdict == "weaker") for one in _others(play, name))


@claim("(.*) would leave you on <N> with <MANY>(?:, and <WHO> on <N>)?")
def _(play, name, square, count, rival, theirs):
    return any(
        (one.after.squares[one.seat], one.cards_left(one.seat)) == (square, count)
        and (rival is None or one.after.squares[rival] == theirs)
        for one in _others(play, name)
    )


@claim("(.*) would leave <WHO> with <MANY>")
def _(play, name, seat, count):
    return any(one.after.count(seat) == count for one in _others(play, name))


@claim("(.*) would hand <WHO> the win")
def _(play, name, seat):
    return any(one.after.winner == seat for one in _others(play, name))


@claim("(.*) would miss a sure win")
def _(play, name):
    missed = any(one.after.winner != play.seat for one in _others(play, name))
    return missed and goes_out(play.after, play.seat)


@claim("The draw pile gives <WHO> <CARDS>")
def _(play, seat, cards):
    return holds([card for draw in play.of("cards_drawn", seat=seat) for card in draw.cards], cards)


@claim("On <PILE>, <WHO> can win with (.*)")
def _(play, pile, seat, route):
    return play.leaves(pile) and wins_by(play.after, seat, route, play.you)


@claim("No play can now stop <WHO>")
def _(play, seat):
    def is_forced(state):
        if state.winner is not None:
            return state.winner == seat
        # As in the chart, nobody is supposed to forget to call Uno.
        afters = (apply(state, move).state for move in legal_moves(state))
        results = (is_forced(after) for after in afters if after.exposed != state.turn)
        return goes_out(state, seat) or all(results)

    return is_forced(play.after)


@claim("<WHO> ha(?:s|ve) no match for <PILE>")
def _(play, seat, pile):
    return play.leaves(pile) and not play.matches(play.after.hands[seat])


@claim("<WHO> holds? only <CARDS>")
def _(play, seat, cards):
    return sorted(play.after.hands[seat]) == cards


# A last chance is told of a play that leads to the winner's turn. `real` is that turn as it was.
@claim("Your play let <WHO> win with (.*)")
def _(play, seat, route):
    return wins_by(play.real, seat, route, play.you)


@claim(".* would have left <WHO> on <N>( with the board the other way up)?, where that fails")
def _(play, seat, square, flip):
    now = play.after
    there = (now.squares[seat], now.flipped != play.real.flipped) == (square, bool(flip))
    return there and foresee(now, play.win).winner is None


@claim(".* would have left <WHO> <MANY> to get rid of, not <N>")
def _(play, seat, more, fewer):
    return (play.after.count(seat), play.real.count(seat)) == (more, fewer)


@claim("<CARDS> matched <PILE>")
def _(play, cards, pile):
    real = Play(play.real, play.win)
    real.after = play.real
    return real.leaves(pile) and cards == [play.win.cards[0]]


@claim(".* would have left <PILE> on the pile, which <CARDS> does not match")
def _(play, pile, cards):
    return play.leaves(pile) and not play.matches(cards)
