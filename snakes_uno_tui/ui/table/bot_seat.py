"""Waiting for a bot."""

import asyncio

from snakes_uno_tui.bots.roster import DEFAULT_BOT, BotError
from snakes_uno_tui.engine.moves import Move
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.text.printable import printable
from snakes_uno_tui.ui.background import in_background
from snakes_uno_tui.ui.shell import Shell
from snakes_uno_tui.ui.table.motion import THINKING
from snakes_uno_tui.ui.table.pace import Pace


async def bot_move(app: Shell, playthrough: Playthrough, pace: Pace) -> Move:
    """The bot thinks during the pause that lets players see whose turn it is."""
    pause = pace.wait(THINKING[playthrough.plan.setup.game])
    move, _ = await asyncio.gather(_think(app, playthrough), pause)
    await pace.wait(0)
    return move


async def _think(app: Shell, playthrough: Playthrough) -> Move:
    try:
        return await in_background(playthrough.bot_thinking())
    except BotError as error:
        app.tell(f"{printable(str(error))} The {DEFAULT_BOT} bot takes over its seat.")
        playthrough.replace_bot(DEFAULT_BOT)
        return await in_background(playthrough.bot_thinking())
