"""Block characters, and a plain stand-in for every drawing character that the app uses."""

# Indexed by which quarters are inked: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
# Indexed by how many eighths are inked from the bottom.
EIGHTHS = " ▁▂▃▄▅▆▇█"

_STAND_INS = {
    "-": "─━−–╌",
    "=": "═╪⇄",
    "/": "╱",
    "\\": "╲",
    "|": "│┃║├┤┣┫",
    "+": "╭╮╰╯┌┐└┘┏┓┗┛┬┴┼╔╗╚╝",
    "^": "▲↑",
    "v": "▼↓",
    ">": "▶►→›»",
    "<": "◀◄←‹«",
    "*": "★◆✦",
    "o": "●•○",
    ".": "·…",
    "x": "×⊘",
    ":": "░▒",
    "#": "█▓■▮",
    " ": QUADRANTS[1:-1] + EIGHTHS[1:-1] + "▏▎▍▋▊▉▔▕",
}
# Letters are left alone, so that names stay as they were typed.
TO_ASCII = {ord(glyph): plain for plain, glyphs in _STAND_INS.items() for glyph in glyphs}
