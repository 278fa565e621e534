"""The family's league, worked out from the records."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.bots.roster import LEVELS
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.engine.race import squares_through
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.storage.files import read_limited
from snakes_uno_tui.storage.history import Summary
from snakes_uno_tui.storage.record_format import LARGEST_RECORD, split_record
from snakes_uno_tui.text.language import shown_name, tr
from snakes_uno_tui.text.printable import folded
from snakes_uno_tui.text.results import level_words

# The same few names and moves come up in every record.
_folded, _parse = lru_cache(maxsize=256)(folded), lru_cache(maxsize=8192)(Move.parse)


@dataclass
class Member:
    """One person's results. A rival is beaten by winning a game that they also played."""

    name: str
    # Shared by those with equal results.
    place: int = 0
    games: int = 0
    wins: int = 0
    cups: int = 0
    # Wins in a row: up to now, and at best.
    streak: int = 0
    best_streak: int = 0
    beat: Counter[str] = field(default_factory=Counter)
    lost_to: Counter[str] = field(default_factory=Counter)

    @property
    def rivals(self) -> list[str]:
        """The most often met first."""
        return [rival for rival, _ in (self.beat + self.lost_to).most_common()]


class Feat(NamedTuple):
    """One of the league's records. Of two that are equal, the earlier stands."""

    title: str
    deed: str
    game: Summary


def counted_games(summaries: Iterable[Summary]) -> list[Summary]:
    """Those that bear on the league, the oldest first. Of a game's copies, the first to end."""
    first: dict[object, Summary] = {}
    for game in sorted((game for game in summaries if game.counts), key=lambda game: game.when):
        first.setdefault(game.origin, game)
    return list(first.values())


def members_of(games: Sequence[Summary]) -> list[Member]:
    """Most wins first. Letter case makes no new person, and the latest spelling is used."""
    spellings = {_folded(name): name for game in games for name in game.people}
    members = {name: Member(name) for name in spellings.values()}
    for game in games:
        people = {name: spellings[_folded(name)] for name in game.people}
        # Someone whose seat a stand-in played is in neither.
        rivals = people | {name: _bot_title(bot) for name, bot in game.bots}
        for name, spelling in people.items():
            member, won = members[spelling], name == game.winner
            member.games += 1
            member.cups += name == _cup_winner(game)
            member.streak = member.streak + 1 if won else 0
            member.best_streak = max(member.best_streak, member.streak)
            if won:
                member.wins += 1
                member.beat.update({rivals[other]: 1 for other in rivals if other != name})
            elif game.winner in rivals:
                member.lost_to[rivals[game.winner]] += 1
    ranked = sorted(members.values(), key=lambda one: (-one.wins, one.games, _folded(one.name)))
    results = [(one.wins, one.games) for one in ranked]
    return [replace(one, place=results.index((one.wins, one.games)) + 1) for one in ranked]


def winning_feats(games: Sequence[Summary]) -> Iterator[Feat]:
    def turns_each(game: Summary) -> int:
        return ceil(game.turns / len(game.names))

    won = [game for game in games if game.winner in game.people]
    for title, best, among in (
        (tr("Quickest win"), min, [game for game in won if game.game is Game.SNAKES]),
        (tr("Quickest Uno"), min, [game for game in won if game.game is Game.UNO]),
        (tr("Longest battle"), max, won),
    ):
        if among:
            game = best(among, key=turns_each)
            told = partial(tr, name=shown_name(str(game.winner)), n=turns_each(game))
            deed = told(("{name} won in {n} turn each", "{name} won in {n} turns each"))
            yield Feat(title, deed, game)


def board_feats(games: Sequence[Summary]) -> list[Feat]:
    """The furthest that one play has moved a person's token, each way. It reads every move."""
    fall = leap = 0
    feats: dict[str, Feat] = {}
    for game in games:
        for name, start, end in _journeys(game):
            told = partial(tr, name=shown_name(name), start=start, end=end)
            if start - end > fall:
                fall = start - end
                deed = told("{name} fell from {start} to {end}")
                feats["fall"] = Feat(tr("Longest fall"), deed, game)
            elif end - start > leap:
                leap = end - start
                deed = told("{name} went from {start} to {end}")
                feats["leap"] = Feat(tr("Biggest leap"), deed, game)
    return [feats[kind] for kind in sorted(feats)]


def _journeys(game: Summary) -> Iterator[tuple[str, int, int]]:
    """Where each play took a person's token from and to. A damaged record gives nothing."""
    if not (game.game and game.game.facts.has_board):
        return
    try:
        record = split_record(read_limited(game.path, LARGEST_RECORD))
        setup = record.header.setup()
        moves, _ = record.moves_and_holders()
        way = squares_through(setup, [(one.seat, _parse(one.move)) for one, _ in moves])
    except (OSError, ValueError, IndexError):
        return
    for seat, squares in enumerate(zip(*way, strict=True)):
        if (name := game.names[seat]) in game.people:
            for (start, end), (_, holders) in zip(pairwise(squares), moves, strict=False):
                if start != end and holders[seat].identity == game.identities[seat]:
                    yield name, start, end


def _cup_winner(game: Summary) -> str | None:
    winner = game.score.winner if game.score and game.score.is_cup else None
    return None if winner is None else game.names[winner]


def _bot_title(bot: str) -> str:
    if bot in OPPONENTS:
        return OPPONENTS[bot].name
    return tr("{level} bots", level=level_words(bot)) if bot in LEVELS else tr("your own bots")
