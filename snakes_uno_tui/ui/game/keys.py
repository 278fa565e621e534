"""Every key of a game's screens. Bindings, buttons, the key bar and the help all use these."""

from snakes_uno_tui.engine.setup import Game
from snakes_uno_tui.text.language import tr
from snakes_uno_tui.ui.control import key

# On every screen.
LOOK = key(
    "l",
    "look(1)",
    tr("Look"),
    tr("Look at the next snake or ladder (L: the last)"),
    game=Game.SNAKES,
)
LOG_BACK = key("pageup", "scroll_log(-5)", tr("Log"), tr("Scroll the turn log"))
HELP = key("question_mark,f1", "help", tr("Help"), tr("This help"), "?")
MENU = key("m,q", "menu", tr("Menu"), tr("The menu"))
NEXT_GAME = key("n", "next_game", tr("Rematch"), tr("After a game: the next one"))
REVIEW = key("v", "review", tr("Review"), tr("Review a finished game"))
REPLAY = key("r", "replay", tr("Replay"), tr("After a game: replay it"))
TITLE = key("t", "leave", tr("Title"), tr("After a game: the title screen"))
OTHER_GAME = key("o", "other_game", tr("Other game"), tr("After a hosted game: the lobby"))
STAND_IN = key(
    "a", "stand_in", tr("Let a bot play"), tr("For the host: bots play for those who are away")
)
ESCAPE_TO_MENU = key("escape", "menu")
ON_EVERY_SCREEN = (
    LOOK,
    key("L", "look(-1)"),
    LOG_BACK,
    key("pagedown", "scroll_log(5)"),
    key("left_square_bracket", "page_hand(-1)", "", tr("Scroll a long hand"), "[ ]"),
    key("right_square_bracket", "page_hand(1)"),
    key("x", "replace_slow_bot"),
    HELP,
    MENU,
    key("ctrl+c", "app.quit", "", tr("Quit at once")),
)

# In play. None both ends a turn and lifts the curtain, or both hurries and does either.
ALONG = key("right", "step(1)", tr("Card"), tr("Move along your hand, or among the answers"), "←→")
DOWN = key("down", "upward(1)", tr("Choose"), shown_as="↑↓")
SPACE = key("space", "space", tr("Pick"), tr("Pick a card, or put it back"))
CURTAIN = key("s", "curtain", tr("Show hand"), tr("Lift the curtain, or cover your hand again"))
ENTER = key("enter", "enter", tr("Play"), tr("Play what is picked; pass or draw; hide your hand"))
BACK = key("escape,backspace", "back", tr("Back"), tr("Step back, until the last answer is given"))
HURRY = key("f", "hurry", tr("Skip ahead"), tr("Skip ahead to the next person's turn"))
DRAW = key("d", "idle", tr("Draw"), tr("Draw, or keep a drawn card, where allowed"), game=Game.UNO)
CALL = key(
    "u", "call", tr("Uno!"), tr('Call "Uno", before you lay the card (call-uno)'), game=Game.UNO
)
CATCH = key(
    "k", "catch", tr("Catch"), tr("Catch a player who did not call (call-uno)"), game=Game.UNO
)
CHALLENGE = key(
    "c", "challenge", tr("Challenge"), tr("Challenge a Draw 4 (challenge)"), game=Game.UNO
)
HINT = key("h", "hint", tr("Hint"), tr("A hint, with its reason"))
PREVIEW = key(
    "p", "preview", tr("Preview"), tr("Show where picked cards would land"), game=Game.SNAKES
)
IN_PLAY = (
    ALONG,
    key("left", "step(-1)"),
    DOWN,
    key("up", "upward(-1)"),
    key("0", "type('0')", "", tr("Jump to a card of that number, or give that answer"), "0-9"),
    *(key(character, f"type({character!r})") for character in "123456789ygb"),
    key("r", "red_or_replay", "", tr("Name that colour for a wild"), "r y g b"),
    *(SPACE, CURTAIN, ENTER, BACK, HURRY, DRAW, CALL, CATCH, CHALLENGE, HINT, PREVIEW),
    *(NEXT_GAME, OTHER_GAME, REVIEW, TITLE, STAND_IN),
)

# With no seat.
SLOWER = key("minus", "speed(-1)", "-")
FASTER = key("plus,equals_sign", "speed(1)", "+", tr("Slower and faster"), "-+")
NEXT_HAND = key("tab", "next_hand", tr("Next hand"), tr("Lay out the next player's hand"))
PAUSE = key("space", "pause", tr("Pause"), tr("Pause, or go on"))
STEP = key("right,full_stop", "step", tr("Step"), tr("Make one move, and pause"), "→")
ONLOOKING = (SLOWER, FASTER, NEXT_HAND, REVIEW)

BELL = key("b", "bell", tr("Bell"), tr("Ring at each person's turn, or not"))
OPEN_HANDS = key("o", "open_hands", tr("Open hands"), tr("Open or hide the hands"))
SAVE = key("s", "save", tr("Save"), tr("Save this game to the history"))
WATCHING = (
    *(PAUSE, STEP, key("enter,f", "skip", "", tr("Skip the motion of this move"))),
    *(OPEN_HANDS, SAVE, NEXT_GAME, REPLAY, ESCAPE_TO_MENU),
)

STEP_BACK = key("left", "step_back", "◀", tr("One move back"), "←")
JUMP = key("j", "jump", tr("Jump"), tr("Jump to a turn (or click on the timeline)"))
PLAY_ON = key("p", "play_on", tr("Play on"), tr("Play on from here, as a practice game"))
LEAVE = key("escape", "leave", tr("Leave"), tr("Leave the replay"))
REPLAYING = (
    *(PAUSE, STEP, STEP_BACK),
    key("home", "seek(0)", "", tr("The start, or the end")),
    key("end", "seek_end"),
    *(JUMP, PLAY_ON, LEAVE),
)
