"""A turn's offer, in the form that the page draws."""

from collections.abc import Collection, Mapping

from snakes_uno_tui.engine.cards import Colour
from snakes_uno_tui.net.phone import messages
from snakes_uno_tui.net.phone.drawable import PageWriter, tint_of
from snakes_uno_tui.net.phone.messages import HeldCard, Landing, Reach, Tone
from snakes_uno_tui.presenting.offer import Button, Choice, Offer, Verb
from snakes_uno_tui.text.language import Words, say, sentences

NEW = say("new")
# Something to tell the viewer alone.
Aside = tuple[Words, Tone]
NO_ASIDE: Aside = ((), "aside")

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
    writer: PageWriter,
    new: Collection[int],
    aside: Aside,
    tips: Mapping[str, Words],
) -> messages.Offer:
    return messages.Offer(
        prompt=writer.spans(offer.prompt),
        note=writer.note(*_note(offer, aside)),
        hand=[
            HeldCard(
                face=writer.face(offered.card),
                action=str(offered.action),
                dimmed=not offered.playable,
                picked=offered.picked,
                badge=writer.text(offered.order or (NEW if place in new else ())),
            )
            for place, offered in enumerate(offer.hand)
        ],
        choices=[_choice(choice, writer) for choice in offer.choices],
        buttons=[
            _button(button, writer) for verb in _BUTTON_KEYS if (button := offer.button(verb))
        ],
        landings=[Landing(seat=seat, square=square) for seat, square in offer.landings.items()],
        reach=[
            Reach(square=square, action=str(action), label=writer.text(say("Reach {n}", n=square)))
            for square, action in offer.reach.items()
        ],
        tips=[(name, writer.text(words)) for name, words in tips.items()],
        move_number=move_number,
    )


def _note(offer: Offer, aside: Aside) -> Aside:
    remark, refuses = offer.remark(with_hint=True)
    if refuses:
        return sentences(remark, aside[0] if aside[1] == "aside" else ()), "refusal"
    return (remark, "aside") if remark else aside


def _choice(choice: Choice, writer: PageWriter) -> messages.Choice:
    tint = mark = ""
    if isinstance(choice.answer, Colour):
        tint = tint_of(choice.answer)
    elif choice.answer is not None:
        tint, mark = writer.avatars[choice.answer].tint, writer.avatars[choice.answer].mark
    return messages.Choice(
        label=writer.text(choice.label),
        detail=writer.text(choice.fact),
        tint=tint,
        mark=mark,
        action=str(choice.action),
        chosen=choice.chosen,
    )


def _button(button: Button, writer: PageWriter) -> messages.Button:
    return messages.Button(
        label=writer.text(button.label),
        action=str(button.action) if button.enabled else "",
        key="Enter" if button.primary else _BUTTON_KEYS[button.action.verb],
        primary=button.primary,
        pressed=button.pressed,
    )
