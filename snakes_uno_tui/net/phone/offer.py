"""A turn's offer, in the form that the page draws."""

from collections.abc import Collection, Sequence

from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.net.phone import messages
from snakes_uno_tui.net.phone.drawable import face_of, note_of, tint_of, words_of
from snakes_uno_tui.net.phone.messages import Avatar, HeldCard, Landing, Note
from snakes_uno_tui.presenting.offer import Button, Choice, Offer, Verb
from snakes_uno_tui.presenting.tips import Tip
from snakes_uno_tui.text.narration import as_text

# In the order in which they are shown. The primary button comes last, under the thumb.
_BUTTON_KEYS: dict[Verb, str] = {
    "back": "Escape",
    "hint": "h",
    "preview": "p",
    "call": "u",
    "challenge": "c",
    "catch": "k",
    "idle": "d",
    "go": "Enter",
}


def offer_message(
    offer: Offer,
    move_number: int,
    players: Sequence[Avatar],
    new: Collection[int],
    aside: Note | None,
    tips: Sequence[Tip],
) -> messages.Offer:
    return messages.Offer(
        prompt=words_of(offer.prompt, players),
        note=_note(offer, aside, players),
        hand=[
            HeldCard(
                face=face_of(offered.card),
                action=str(offered.action),
                dimmed=not offered.playable,
                picked=offered.picked,
                badge=offered.order or ("new" if place in new else ""),
            )
            for place, offered in enumerate(offer.hand)
        ],
        choices=[_choice(choice, players) for choice in offer.choices],
        buttons=[_button(button) for verb in _BUTTON_KEYS if (button := offer.button(verb))],
        landings=[Landing(seat=seat, square=square) for seat, square in offer.landings.items()],
        tips=[(tip.name, tip.text) for tip in tips],
        move_number=move_number,
    )


def _note(offer: Offer, aside: Note | None, players: Sequence[Avatar]) -> Note | None:
    if offer.refusal:
        meaning = f" {aside.words[0].text}" if aside and aside.tone == "aside" else ""
        return note_of(offer.refusal + meaning, "refusal")
    if offer.hint:
        return note_of(f"Hint: {offer.hint}", "aside")
    return Note(words=words_of(offer.preview, players), tone="aside") if offer.preview else aside


def _choice(choice: Choice, players: Sequence[Avatar]) -> messages.Choice:
    tint = mark = ""
    if isinstance(choice.answer, Colour):
        tint = tint_of(choice.answer)
    elif choice.answer is not None:
        tint, mark = players[choice.answer].tint, players[choice.answer].mark
    return messages.Choice(
        label=as_text(players, choice.label),
        detail=choice.fact,
        tint=tint,
        mark=mark,
        action=str(choice.action),
        chosen=choice.chosen,
    )


def _button(button: Button) -> messages.Button:
    return messages.Button(
        label=button.label,
        action=str(button.action) if button.enabled else "",
        key="Enter" if button.primary else _BUTTON_KEYS[button.action.verb],
        primary=button.primary,
        pressed=button.pressed,
    )
