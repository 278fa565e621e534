"""Every sentence is one whole message, and names are only values in it."""

import ast
import re
from gettext import NullTranslations

import pytest

from snakes_uno_tui.engine.cards import Card, Colour
from snakes_uno_tui.engine.refusals import Reason, Refusal
from snakes_uno_tui.text.language import Addressed, Name, Reader, say
from snakes_uno_tui.text.refusals import refusal_words
from tests.translations import PACKAGE, calls_in

TAKES = say(
    ("{who} takes {n} card from {whom}.", "{who} takes {n} cards from {whom}."),
    you=("You take {n} card from {whom}.", "You take {n} cards from {whom}."),
    to_you=("{who} takes {n} card from you.", "{who} takes {n} cards from you."),
    who=Name(0),
    whom=Name(1),
    n=2,
)


@pytest.mark.parametrize(
    ("seat", "told"),
    [
        (None, "{whom} takes 2 cards from %s."),
        (0, "You take 2 cards from %s."),
        (1, "{whom} takes 2 cards from you."),
    ],
)
def test_the_reader_is_known_by_seat_and_a_name_is_only_a_value(seat, told):
    names = ("{whom}", "%s")
    assert Reader(names, seat).text(TAKES) == Reader(names).text(Addressed(seat, TAKES)) == told


def test_each_reader_has_their_own_language():
    class Shouting(NullTranslations):
        def gettext(self, message):
            return re.sub(r"(^|\})[^{]*", lambda found: found[0].upper(), message)

    words = say("Play {card}.", card=Card.BS)
    assert (Reader(language=Shouting()).text(words), str(words)) == (
        "PLAY BLUE SKIP.",
        "Play Blue Skip.",
    )


def test_every_reason_for_a_refusal_has_its_sentence():
    said = {
        str(refusal_words(Refusal(reason, Card.B8, Colour.BLUE, Card.R1, 2))) for reason in Reason
    }
    assert len(said) == len(Reason)
    assert all(re.fullmatch(r"[A-Z][^{}]*\.", sentence) for sentence in said)


def test_a_message_is_a_literal_and_one_about_a_player_has_a_form_for_you():
    for call in calls_in(PACKAGE):
        for text in call.args:
            forms, given = str(ast.literal_eval(text)), {word.arg for word in call.keywords}
            assert "you" in given or "{who}" not in forms, forms
            assert "to_you" in given or "{whom}" not in forms, forms


@pytest.mark.parametrize("package", ["engine", "presenting"])
def test_the_rules_and_the_offer_leave_their_wording_to_text(package):
    assert not list(calls_in(PACKAGE / package))
