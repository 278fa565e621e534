"""Default names and tokens, and players given as text."""

from collections.abc import Sequence

from snakes_uno_tui.bots.opponents import OPPONENTS
from snakes_uno_tui.bots.roster import BOT_NAMES, DEFAULT_BOT, make_bot
from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.match.plan import TOKENS, Player
from snakes_uno_tui.text.language import UNNAMED, tr
from snakes_uno_tui.text.rules import game_title

BOT_PREFIX = "bot:"

_PEOPLE = ("Otter", "Fox", "Heron", "Lynx", "Wren", "Newt", "Dove", "Elk", "Jay", "Ibis")
_BOTS = ("Cobra", "Mamba", "Viper", "Python", "Adder", "Boa", "Krait", "Taipan", "Racer", "Garter")


def is_default_name(name: str) -> bool:
    return name in (UNNAMED, *_PEOPLE, *_BOTS)


def newcomer(others: Sequence[Player], bot: str | None, reserved: Sequence[str] = ()) -> Player:
    """A player with a name and a token that none of the others has."""
    taken = {name.casefold() for name in (*reserved, *(player.name for player in others))}
    alone = not any(player.bot is None for player in others)
    names = (*_BOTS, *_PEOPLE) if bot else ((UNNAMED,) if alone else ()) + (*_PEOPLE, *_BOTS)
    initials = {name[:1] for name in taken}
    free = [name for name in names if name.casefold() not in taken] or list(names)
    used = {player.token for player in others}
    name = next((name for name in free if name[0].casefold() not in initials), free[0])
    # A bot has the same colour at every table where it is free.
    first = _BOTS.index(name) + 1 if bot and name in _BOTS else 0
    if bot in OPPONENTS and bot not in taken:
        name, first = OPPONENTS[bot].name, list(OPPONENTS).index(bot) + 1
    tokens = ((first + step) % len(TOKENS) for step in range(len(TOKENS)))
    return Player(name=name, bot=bot, token=next((t for t in tokens if t not in used), 0))


def against(person: Player, bots: Sequence[str]) -> tuple[Player, ...]:
    players = [person]
    for bot in bots:
        players.append(newcomer(players, bot))
    return tuple(players)


def parse_players(specs: Sequence[str]) -> tuple[Player, ...]:
    """Read seats such as `Ana`, `bot`, `bot:easy` or `path/to/file.py:Name`."""
    players: list[Player] = []
    specs = [BOT_PREFIX + DEFAULT_BOT if spec.lower() == "bot" else spec for spec in specs]
    people = [spec for spec in specs if ":" not in spec]
    for spec in specs:
        if spec.lower().startswith(BOT_PREFIX) or ".py:" in spec:
            make_bot(bot := bot_name(spec))
            players.append(newcomer(players, bot, reserved=people))
        else:
            players.append(Player(name=spec, token=newcomer(players, None).token))
    return tuple(players)


def bot_name(spec: str) -> str:
    """The bot that `bot:hard` or plain `hard` means. Only a path's letter case matters."""
    name = spec[len(BOT_PREFIX) :].strip() if spec.lower().startswith(BOT_PREFIX) else spec
    return name.lower() if name.lower() in BOT_NAMES else name


def default_players(people: int, bots: int, seated: Sequence[Player] = ()) -> tuple[Player, ...]:
    players = list(seated)
    for bot in [None] * people + [DEFAULT_BOT] * bots:
        players.append(newcomer(players, bot))
    return tuple(players)


def check_seats(game: Game, count: int) -> None:
    if count > (n := game.facts.max_seats):
        raise ValueError(tr("{game} has no more than {n} seats", game=game_title(game), n=n))
