"""What a browser is told of the table itself, in the lobby and in a game alike."""

from collections.abc import Mapping
from gettext import NullTranslations

import segno

from snakes_uno_tui.engine.cards import Card
from snakes_uno_tui.engine.model import shared
from snakes_uno_tui.engine.setup import MIN_SEATS, Setup
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.net.address import Address
from snakes_uno_tui.net.greetings import tally_words
from snakes_uno_tui.net.phone.drawable import PageWriter, shape_of
from snakes_uno_tui.net.phone.messages import Example, Guide, Invitation
from snakes_uno_tui.net.table import HostedTable
from snakes_uno_tui.text import rules
from snakes_uno_tui.text.language import ENGLISH, Words
from snakes_uno_tui.text.results import REACTIONS


def guide_to(table: HostedTable, language: NullTranslations = ENGLISH) -> Guide:
    plan, seating = table.plan, table.seating
    setup = plan.setup.changed(seats=max(MIN_SEATS, len(seating.players)))
    tally = tally_words(table)
    choices = plan.score.goal, table.timer.seconds, table.hints, plan.reminder
    return _guide(setup, *choices, tally, language)


@shared
def _guide(
    setup: Setup,
    goal: Goal | None,
    turn_seconds: int | None,
    hints: bool,
    reminder: bool,
    tally: Words,
    language: NullTranslations,
) -> Guide:
    writer = PageWriter(language=language)
    text, score = writer.text, Score(goal=goal)
    scoring = rules.SCORING if score.in_points else rules.CUP if score.is_cup else ()

    def examples(cards: Mapping[Card, Words]) -> list[Example]:
        return [Example(face=writer.face(card), text=text(words)) for card, words in cards.items()]

    choices = rules.choices(setup, goal.words if goal else (), scoring, turn_seconds, hints)
    return Guide(
        steps=list(map(text, rules.how_to_play(setup, badges=reminder))),
        board=shape_of(setup.board, reminder, writer) if setup.game.facts.has_board else None,
        matching=examples(rules.MATCHING),
        cards=examples(rules.card_meanings(setup)),
        choices=list(map(text, choices)),
        house_rules={rule.value: text(rules.house_rule(rule)) for rule in setup.rules_in_force},
        meanings={card.value: text(words) for card, words in rules.meanings(setup).items()},
        reactions={key: text(words) for key, words in REACTIONS.items()},
        tally=text(tally),
    )


@shared
def invitation_to(address: Address) -> Invitation:
    picture = segno.make_qr(address.url, error="l").svg_data_uri(light="#fff", omitsize=True)
    return Invitation(address=str(address), qr_code=picture)
