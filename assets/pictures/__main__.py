"""Makes the README's pictures from the running app: `make assets`."""

import tempfile
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from PIL import Image

from assets.pictures import hosted
from assets.pictures.camera import photograph
from snakes_uno_tui import Setup
from snakes_uno_tui.match.bot_seats import BotSeats
from snakes_uno_tui.match.plan import Plan
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.seating import parse_players
from tests.terminal import ENTER, Terminal

FOLDER = Path(__file__).parents[1]
MOST_BYTES = 3_000_000


@contextmanager
def app(*arguments, size):
    with (
        tempfile.TemporaryDirectory() as home,
        Terminal(*arguments, size=size, env={"SNAKES_UNO_HOME": home}) as terminal,
    ):
        yield terminal


def take_the_hint(terminal):
    """Wait for Ana's turn and have the hint pick her cards, if she has any to play."""
    terminal.until("Ana's turn")
    terminal.read(0.4)
    terminal.send("h")
    terminal.read(1)


def save(picture, name):
    """A terminal shows few colours, so a palette keeps the file small."""
    fewer = picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    fewer.save(FOLDER / name, optimize=True)


def playing(name, seed, turns):
    players = "Ana,bot:topsy,bot:acorn,bot:grizzle"
    arguments = ("play", "--players", players, "--seed", seed, "--speed", "max")
    with app(*arguments, "--preview", size=(120, 40)) as terminal:
        for _ in range(turns):
            take_the_hint(terminal)
            terminal.send(ENTER)
            terminal.read(0.5)
            while "Confirm" in terminal.text:
                terminal.send(ENTER)
                terminal.read(0.5)
        take_the_hint(terminal)
        save(photograph(terminal.screen), name)


def watching_uno(name, seed, turn):
    arguments = ("watch", "--game", "uno", "--bots", "hard,medium,easy,medium", "--seed", seed)
    with app(*arguments, size=(170, 48)) as terminal:
        terminal.until(f"turn {turn} ", seconds=60)
        terminal.send(" ")
        terminal.read(2)
        save(photograph(terminal.screen), name)


def short_game(bots):
    """The seed of the first game that is brief and has a flip in it."""
    players = parse_players([f"bot:{bot}" for bot in bots])
    for seed in range(1000):
        playthrough = Playthrough(Plan(setup=Setup(seats=len(bots)), players=players, seed=seed))
        while not playthrough.over and len(playthrough.moves) < 16:
            playthrough.play(BotSeats(playthrough).thinking()())
        if (
            playthrough.over
            and len(playthrough.moves) > 10
            and any(state.flipped for state in playthrough.states)
        ):
            return seed
    raise SystemExit("No game was short enough to film.")


def animation(name, bots=("magpie", "acorn", "topsy")):
    arguments = ("watch", "--bots", ",".join(bots), "--seed", short_game(bots), "--games", 1)
    with app(*arguments, size=(80, 24)) as terminal:
        terminal.until("To ")
        frames, times, won = [], [], None
        while won is None or time.monotonic() < won + 3:
            terminal.read(0.07)
            frames.append(photograph(terminal.screen))
            times.append(time.monotonic())
            won = won or (times[-1] if "Again" in terminal.text else None)
    samples = frames[:: len(frames) // 24]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for place, frame in enumerate(samples):
        sheet.paste(frame, (0, place * frame.height))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    lengths = [1000 * (later - sooner) for sooner, later in pairwise(times)]
    first.save(
        FOLDER / name,
        save_all=True,
        append_images=rest,
        duration=[*lengths, 2000],
        loop=0,
        optimize=True,
    )


if __name__ == "__main__":
    playing("table.png", seed=3, turns=1)
    watching_uno("uno.png", seed=3, turn=11)
    animation("match.gif")
    with app(*hosted.ARGUMENTS, size=(120, 40)) as host:
        hosted.board_and_phone(host).save(FOLDER / "hosted.png", optimize=True)
    size = sum(path.stat().st_size for path in FOLDER.iterdir() if path.suffix in (".png", ".gif"))
    print(f"{size:,} bytes of pictures")
    raise SystemExit(size > MOST_BYTES)
