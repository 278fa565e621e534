"""Reads the coach's sentences back, and holds each claim to what the engine really does.

It shares no code with the coach. It sees the real state, where the coach saw only a view, and a
clause that it cannot read counts as false. A reason must be true, and must also decide.
"""

import re
from contextlib import suppress
from itertools import takewhile

from snakes_uno_tui import Move, apply, legal_moves, view_for
from snakes_uno_tui.analysis.chances import NEARLY_SURE
from snakes_uno_tui.analysis.coach.options import CLOSE, TRIFLE
from snakes_uno_tui.bots.hard import scores
from snakes_uno_tui.bots.network import chance_of
from snakes_uno_tui.engine.game import refusal

# Importing these registers their clauses.
from tests.analysis.claims import snakes, uno  # noqa: F401
from tests.analysis.claims.play import (
    CARDS,
    NAMES,
    FalseClaimError,
    Play,
    check_clause,
    goes_out,
    wins_by,
    wins_next_by,
)
from tests.analysis.claims.reasons import ASIDES, FACTS, advice_would_change
from tests.analysis.claims.review import STOPS

# What a verdict can be, beside the patterns of the facts.
VERDICTS = DECIDES, ON_BALANCE, IS_CLOSE, NO_REASON = "decides", "on balance", "close", "no reason"


def require(true, words, play):
    if not true:
        raise FalseClaimError(f"{words!r} of {play.move} in {play.state.position()}")


def check_deeds(play, sentence):
    """Raise unless every clause is true and every card is told of. Returns the patterns met."""
    met, winner, colour = [], None, None
    for clause in filter(None, sentence.split("; ")):
        ending = re.fullmatch(r"(.*\d)(?: to win|: a win for (\w+))", clause)
        if ending and " can " not in clause:
            clause, winner = ending[1], play.value_of(ending[2]) if ending[2] else play.seat
        if naming := re.fullmatch(r"(.*?) (?:and names|as) (red|yellow|green|blue)(.*)", clause):
            clause, colour = naming[1] + naming[3], naming[2]
        met.append(check_clause(play, clause)[0])
    # A number that keeps the colour in Uno, and a draw, may go without saying.
    plain = not play.state.squares and play.after.colour is play.state.colour and not sentence
    require(plain or not play.untold, sentence, play)
    require(colour in (None, play.after.colour.name.lower()), sentence, play)
    require(not play.state.squares or winner == play.after.winner, sentence, play)
    for seat, square in enumerate(play.state.squares):
        round_trip = play.of("token_carried", seat=seat) and play.after.squares[seat] == square
        require(not round_trip or f"on {square}, as before" in sentence, sentence, play)
    return met


def check_reason(state, move, sentence):
    return check_deeds(Play(state, move), sentence)


def check_hint(state, hint, idea=None):
    """`idea` must be a whole move."""
    play, said = Play(state, hint.move, you=state.turn), _sentences(hint.reason)
    if said[0] == "Your play is as good as any":
        require(said.pop(0) and idea == hint.move, hint.reason, play)
    met = []
    if said[0].startswith("Play "):
        named = _called(play, said.pop(0).removeprefix("Play "))
        require(named.changed(call=hint.move.call) == hint.move, hint.reason, play)
    elif not re.match("Why|Better|A little|On balance|It hardly|Only a|.* rates lower", said[0]):
        met = check_deeds(play, said.pop(0))
    if said and said[-1].startswith("Careful: "):
        met.append(check_clause(play, said.pop().removeprefix("Careful: "))[0])
    elif state.squares and met and len(hint.reason) < 120 and play.after.winner is None:
        rivals = set(range(state.setup.seats)) - {play.seat}
        safe = not any(map(play.wins_of, rivals)) or goes_out(play.after, play.seat)
        require(safe, f"no warning in {hint.reason}", play)
    if len(said) == 2:
        _check_as_good(play, said.pop())
    return met + [each for verdict in said for each in _check_verdict(play, verdict, idea)]


def check_moment(game, moment, you):
    """`you` is the seat that the words are addressed to."""
    state, said = game.states[moment.number], _sentences(moment.words)
    play = Play(state, moment.good.move, you, open_hands=not moment.bad)
    if moment.title == "Last chance":
        return [_check_stop(game, moment, play, *said)]
    idle = "No card", "No call", "Drawing", "A challenge", "The card just"
    has_deeds = said[0].startswith((*(card.full_name for card in play.move.cards), *idle))
    met = check_deeds(play, said.pop(0) if has_deeds else "")
    if moment.bad:
        return met + _check_verdict(play, *said, moment.bad.move)
    # The chances are held to the chart's by the review's own tests.
    claims = [each for each in said if "chance goes from" not in each]
    return met + [check_clause(play, each)[0] for each in claims]


def _sentences(words):
    return words.removesuffix(".").split(". ")


def _check_stop(game, moment, play, loss, words):
    winner, later = game.state.winner, list(zip(game.states, game.moves, strict=False))
    later = later[moment.number + 1 :]
    real, win = next(step for step in later if step[0].turn == winner)
    own, name, square, route = re.fullmatch(
        r"(.*) let (\w+) win(?: from (\d+))? with (.*)", loss
    ).groups()
    require(_is_called(play, own, game.moves[moment.number]), loss, play)
    require(play.value_of(name) == winner and wins_by(real, route, play.you), loss, play)
    require(play.value_of(square) == (real.squares[winner] if real.squares else None), loss, play)
    better, words = words.split(" would have left ")
    require(_is_called(play, better, play.move), better, play)
    if real.squares or play.after.count(winner) <= real.count(winner):
        for state, move in takewhile(lambda step: step[0] is not real, later):
            if play.after.turn == state.turn and not refusal(play.after, move):
                play = Play(play.after, move, play.you)
        require(play.after.turn == winner and not goes_out(play.after, winner, 1), words, play)
    return check_clause(play, words, real, win, register=STOPS)[0]


def _check_verdict(play, verdict, idea):
    state, sure = play.state, verdict.endswith("nobody can stop it")
    if sure or verdict.endswith(" would miss a sure win"):
        require(goes_out(play.after, play.seat), verdict, play)
        if then := re.match("You then win with (.*)(?:, and nobody|:)", verdict):
            require(wins_next_by(play.after, play.seat, then[1], play.you), verdict, play)
        require(sure or apply(state, idea).state.winner != play.seat, verdict, play)
    elif gift := re.fullmatch(r"(.*) would hand (\w+) the win", verdict):
        winner = apply(state, _called(play, gift[1], idea)).state.winner
        require(winner == play.value_of(gift[2]), verdict, play)
    elif verdict == "Nothing else can be laid":
        require({move.cards for move in legal_moves(state)} <= {(), play.move.cards}, verdict, play)
    elif verdict.startswith("From the cards seen, the chance of a bluff is about "):
        require(state.challengeable, verdict, play)
    elif verdict.startswith("A catch is free: "):
        require(play.after.turn == play.seat and play.after.hand == state.hand, verdict, play)
    else:
        return _check_comparison(play, verdict, idea)
    return ["sure or forced"]


def _check_comparison(play, verdict, idea):
    if verdict.startswith("Only a red number matches, but it hardly matters: "):
        openers = [move.cards[0] for move in legal_moves(play.state)]
        require(all(card.points and card[0] == "R" for card in openers), verdict, play)
    if re.match("(It|Only .*, but it) hardly matters: ", verdict):
        _check_as_good(play, verdict.partition(": ")[2], idea)
        return [IS_CLOSE]
    if found := re.fullmatch("(.*) rates lower, for no reason that the coach can name", verdict):
        good, bad = _scores(play, _called(play, found[1], idea))
        require(good > bad, verdict, play)
        return [NO_REASON]
    than = "(?:A little b|On balance b|B)etter than (.*?)(?:, though (.*?))?"
    found = re.fullmatch(f"(?:Why|{than}): (above all, )?(.*)", verdict)
    require(found, verdict, play)
    name, price, on_balance, words = found.groups()
    parts = re.fullmatch(r"(?:(\w+ the flip), )?(.*?)(?:, and (from \d+ your .*))?", words)
    words, asides = parts[2], [price, parts[1], parts[3]]
    # A reason that names no other play must hold against some play.
    for move in legal_moves(play.state) if name is None else [_called(play, name, idea)]:
        other = Play(play.state, move)
        with suppress(FalseClaimError):
            for aside in filter(None, asides):
                check_clause(play, aside, other, register=ASIDES)
            met, take_away = check_clause(play, words, other, register=FACTS)
            if on_balance or advice_would_change(play, other, take_away):
                return [met, ON_BALANCE if on_balance else DECIDES]
    return require(False, verdict, play)


def _check_as_good(play, words, idea=None):
    for name in words.removesuffix(" is about as good").split(" or "):
        good, bad = _scores(play, _called(play, name, idea))
        gap = min(chance_of(good), NEARLY_SURE) - min(chance_of(bad), NEARLY_SURE)
        require(good - bad < CLOSE or gap < TRIFLE, words, play)


def _scores(play, other):
    return scores(view_for(play.state, play.seat), [play.move, other])


def _is_called(play, name, move):
    called = _called(play, name)
    return called and sorted(_laid(called)) == sorted(_laid(move))


def _laid(move):
    return re.sub("=.|!", "", str(move)).split()


def _called(play, name, idea=None):
    """The legal move that a name stands for, or None."""
    name = (
        name[0].lower() + name[1:] if name.split()[0] not in "Red Yellow Green Blue Wild" else name
    )
    doing = {"passing": "pass", "drawing": "draw", "catching": "catch", "challenging": "challenge"}
    if name in ("your play", "the tempting play") or name in doing:
        return Move.parse(doing[name]) if name in doing else idea
    spelling = name.removeprefix("adding ").removesuffix(" alone").replace(" from nobody", "")
    aim = r" (?:on|from|to swap with) (yourself|" + "|".join(NAMES) + ")"
    spelling = re.sub(aim, lambda to: f"@{play.value_of(to[1].removesuffix('rself'))}", spelling)
    spelling = re.sub(r" as (\w)\w+", lambda colour: f"={colour[1].upper()}", spelling)
    for card in sorted(CARDS, key=len, reverse=True):
        spelling = spelling.replace(card, CARDS[card])
    spelling, view = spelling.replace(" + ", " "), view_for(play.state, play.seat)
    if name.startswith("adding "):
        both = sorted([spelling, *_laid(play.move)])
        fits = [m for m in legal_moves(view) if sorted(_laid(m)) == both]
    else:
        fits = [move for move in legal_moves(view) if str(move).rstrip("!") == spelling]
    return max(fits, key=lambda move: scores(view, [move]), default=None)
