"""What a browser is told of the table itself, in the lobby and in a game alike."""

from typing import get_args

import segno

from snakes_uno_tui.engine.model import shared
from snakes_uno_tui.engine.setup import MIN_SEATS, Setup
from snakes_uno_tui.match.score import Goal
from snakes_uno_tui.net.address import Address
from snakes_uno_tui.net.phone.drawable import face_of, shape_of
from snakes_uno_tui.net.phone.messages import Example, Guide, Invitation
from snakes_uno_tui.net.protocol import Reaction
from snakes_uno_tui.net.table import HostedTable
from snakes_uno_tui.presenting import guide
from snakes_uno_tui.text import rules


def guide_to(table: HostedTable) -> Guide:
    plan, seating = table.plan, table.seating
    setup = plan.setup.changed(seats=max(MIN_SEATS, len(seating.players)))
    tally = table.tally.in_words(seating.seats)
    return _guide(setup, plan.score.goal, table.timer.seconds, table.hints, tally)


@shared
def _guide(
    setup: Setup, goal: Goal | None, turn_seconds: int | None, hints: bool, tally: str
) -> Guide:
    return Guide(
        steps=rules.how_to_play(setup),
        board=shape_of(setup.board, reminder=True) if setup.game.facts.has_board else None,
        matching=[Example(face=face_of(card), text=text) for card, text in guide.MATCHING.items()],
        cards=[
            Example(face=face_of(card), text=text)
            for card, text in rules.card_meanings(setup).items()
        ],
        choices=guide.choices(setup, goal, turn_seconds, hints),
        house_rules={rule.value: rules.house_rule(rule) for rule in setup.rules_in_force},
        meanings={card.full_name: text for card, text in guide.meanings(setup).items()},
        reactions=get_args(Reaction),
        tally=tally,
    )


@shared
def invitation_to(address: Address) -> Invitation:
    picture = segno.make_qr(address.url, error="l").svg_data_uri(light="#fff", omitsize=True)
    return Invitation(address=str(address), qr_code=picture)
