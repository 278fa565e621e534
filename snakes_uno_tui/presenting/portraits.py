"""The opponents' portraits, in pixels that every front end draws."""

from typing import Literal, NamedTuple

Mood = Literal["calm", "glad", "sour"]
SIZE = 12, 10

# The left half, row by row, and the colours of `a`, `b` and `c`. `k` is black, and `w` white.
_PORTRAITS = {
    "pip": (
        ".aa... abba.. abbaaa .aaaaa .aaaaa .aaaaa .abaab .aaccc ..accc ...aaa",
        "b8b4c0 ff9ab8 f0ecf0",
    ),
    "sparky": (
        "....c. .bbaca bbaaaa bbaaaa bbaaaa bbaaaa b.aawk ..awww ..awww ....wc",
        "f0b050 a05a20 ff5f5f",
    ),
    "topsy": (
        "..b... ..bb.. b.baaa bbaaaa bbaaaa bbaaaa baaaac b.aaaa ..aaaa ...w..",
        "b08ae8 6a48a8 ff9ad5",
    ),
    "fennec": (
        "aa.... aba... abba.. aaaaaa .aaaaa .aaaaa wwaaak .wwwww ..wwww ....ww",
        "ff9040 ffd0a8 000000",
    ),
    "acorn": (
        ".b..cc .bbccc .acccc .aaaaa .aaaaa aaaaaa abbaak abbbbb .abbbb ..aa.w",
        "d0703a f8d8a8 7a8a30",
    ),
    "grizzle": (
        "aaa... acaaaa .aaaaa aaccaa aaaaaa aaaaaa aaabbk aaabbb .aabbb ..aaaa",
        "96643c e0b888 5a3820",
    ),
    "magpie": (
        ".....b ...bba ..aaaa .aaaaa .aaaaa baaaac baaacc bawwwc bawwww .bawww",
        "5868a0 30c8c8 ffc830",
    ),
    "basilisk": (
        "..c..c ..cccc .baaaa baaaaa baaaaa baaaaa baaaka .baaaa ..aaaa .....r",
        "50c060 207840 ffd030",
    ),
}
_SHARED = {"k": "#000000", "w": "#ffffff", "r": "#ff5050", ".": ""}
# The rows from the eyes to the mouth, where a dot leaves the face as it is.
_EYE_ROW = 4
_MOODS: dict[Mood, str] = {
    "calm": "...wk. ...kk. ...... ...... ....kk",
    "glad": "...k.. ..k.k. ...... ...k.. ....kk",
    "sour": "..kkk. ...wk. ...... ...... ....kk ...k..",
}
_TINY: dict[Mood, str] = {"calm": "o.o", "glad": "^.^", "sour": ">.<"}


class Portrait(NamedTuple):
    """An opponent in a mood."""

    opponent: str
    mood: Mood = "calm"

    @property
    def colour(self) -> str:
        return f"#{_PORTRAITS[self.opponent][1][:6]}"

    @property
    def tiny(self) -> str:
        """In three letters."""
        return _TINY[self.mood]

    @property
    def pixels(self) -> list[list[str]]:
        """Colours as "#rrggbb", or empty where the ground shows."""
        half, own = _PORTRAITS[self.opponent]
        colours = _SHARED | {key: f"#{code}" for key, code in zip("abc", own.split(), strict=True)}
        rows = half.split()
        for y, over in enumerate(_MOODS[self.mood].split(), _EYE_ROW):
            rows[y] = "".join(a if b == "." else b for a, b in zip(rows[y], over, strict=True))
        return [[colours[key] for key in row + row[::-1]] for row in rows]
