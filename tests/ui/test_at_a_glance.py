"""What the table tells without being asked: the last round, the score, and how each seat stands."""

import re
from functools import partial

import pytest

from snakes_uno_tui import Card, Move, view_for
from snakes_uno_tui.engine import events as ev
from snakes_uno_tui.engine.board import Link
from snakes_uno_tui.match.messages import GameInfo, Snapshot, Status
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.ui.art.canvas import Box, Canvas
from snakes_uno_tui.ui.art.headline import draw_headline
from snakes_uno_tui.ui.art.palette import BLACK, Look
from snakes_uno_tui.ui.art.ring import seating
from snakes_uno_tui.ui.art.spread import draw_spread, size_for
from snakes_uno_tui.ui.clicks import PlayerAt
from snakes_uno_tui.ui.game.feed import Feed, Viewpoint
from snakes_uno_tui.ui.game.motion import lead_up
from snakes_uno_tui.ui.game.news import CardsFlew, Flight, Headlined
from snakes_uno_tui.ui.routing.router import Router
from snakes_uno_tui.ui.widgets.hand import Hand
from snakes_uno_tui.ui.widgets.lines import Message
from snakes_uno_tui.ui.widgets.players import Players
from snakes_uno_tui.ui.widgets.ring import Ring
from snakes_uno_tui.ui.widgets.seats import Seats
from snakes_uno_tui.ui.widgets.standings import LiveChart, Scoreboard
from snakes_uno_tui.ui.widgets.turn_log import TurnLog
from tests.states import table
from tests.ui.driver import place_of, plan_of, playing, rigged, running


def text_of(canvas):
    return "\n".join("".join(cell[0] for cell in row) for row in canvas.rows)


async def test_five_rivals_turns_fit_the_smallest_log_and_scrolling_gives_them_in_full():
    hands = ("B1", "B2 R3", "R4 G4", "GR G5", "G6 W", "Y7 Y9")
    state = table(*hands, squares=[52, 10, 20, 30, 40, 70], draw="Y1 Y2 Y3 Y4 Y5 B9 B7", turn=1)
    game = rigged(state, "You,bot:easy,bot:easy,bot:easy,bot:easy,bot:easy")
    for move in ("B2 R3@0", "R4@5 G4", "G5 GR", "G6 W@0=Y", "Y7 Y9"):
        game.play(Move.parse(move))
    async with playing(game) as driver:
        await driver.until_asked()
        assert driver.words_of(TurnLog) == (
            "Cobra To 12. You go down to 11. Mamba Adder back to 66. Mamba to 24. "
            "Viper To 35. Flip! You go up to 49. Mamba up to 87. "
            "Python To 46. Python takes B1 from you. Adder To 82."
        )
        await driver.press("pageup")
        assert "Adder Yellow 7 + Yellow 9. To 82." in driver.words_of(TurnLog)
        for _ in range(3):
            assert re.match(" (You|Cobra|Mamba|Viper|Python|Adder) ", driver.text_of(TurnLog))
            await driver.press("pageup")
        assert "Cobra Blue 2 + Red 3" in driver.words_of(TurnLog)


async def test_who_starts_is_one_line_with_no_cards():
    score = Score(goal=Goal(kind="points", target=200))
    players = "You,bot:medium,bot:medium,bot:medium"
    plan = plan_of(players, "uno", seed=4, rules=["official"], score=score)
    async with playing(plan, tips_seen=frozenset()) as driver:
        await driver.until_asked()
        first, second = driver.text_of(TurnLog).splitlines()[1:3]
        assert re.fullmatch(r"│\w+ go(es)? first\. *", first)
        assert second.startswith("│The pile opens")


async def test_a_card_in_the_air_is_no_longer_in_its_hand():
    state = table("RS R1", "Y1 Y2", game="uno")
    opening = partial(Router.watch, game=rigged(state, "bot:easy,bot:easy"))
    async with running(opening, size=(200, 55), speed="0.5") as driver:
        await driver.press("space")
        hand = driver.screen.feed.view.hands[0]
        driver.screen.feed.publish(CardsFlew((Flight(Card.RS, 0, "discard", 1),)))
        await driver.pilot.pause()
        assert Card.RS in hand
        assert driver.text_of(Ring).count("SKIP") == 1


@pytest.mark.parametrize(("game", "kind"), [("snakes", Players), ("uno", Ring)])
async def test_the_score_and_any_trouble_show_in_the_smallest_window(game, kind):
    score = Score(goal=Goal(kind="wins", target=3), totals=(2, 0, 1))
    state = table("B1 B2", "B3 B4", "B5 B6", game=game)
    async with playing(rigged(state, "Ana,Ben,Cy", open_hands=True, score=score)) as driver:
        await driver.until_asked()
        feed, widget = driver.screen.feed, driver.screen.query_one(kind)
        feed.set_status(Status(unsaved="full", away=(1, 2), stand_ins=(2,), seconds_left=9))
        await driver.press("right")
        assert driver.words_of(Message).startswith("Not saved 9 s")
        for seat, words in enumerate(("Ana ★2", "Ben away ★0", "Cy bot ★1")):
            x, y, width, height = place_of(widget, PlayerAt(seat))
            text = driver.text_in((widget.region.x + x, widget.region.y + y, width, height))
            assert set(words.split()) <= set(text.replace("/3", "").split())
        assert "★2/3" in driver.text or "first to 3 wins" in driver.text
        feed.set_status(Status(connection_lost="The host is gone."))
        await driver.until("The host is gone.")
        assert not {"saved", "away"} & set(driver.text.split())


@pytest.mark.parametrize(("game", "kind"), [("snakes", Hand), ("uno", Ring)])
async def test_a_large_window_shows_watchers_every_card_or_with_hands_hidden_none(game, kind):
    state = table("R1 R2 R3 R4 R5 R6 R7 RS", "Y1 YR", "G1 W4", game=game)
    opening = partial(Router.watch, game=rigged(state, "bot:easy,bot:medium,bot:random"))
    async with running(opening, size=(200, 55), speed="0.5") as driver:
        await driver.press("space")
        hands = driver.text_of(kind)
        assert all(word in hands for word in ("SKIP", "REVERSE", "WILD +4", "easy", "medium"))
        assert not driver.words_of(Scoreboard)
        assert driver.words_of(LiveChart).startswith("Chance to win")
        await driver.press("o")
        assert "8 cards" in driver.text_of(kind)
        assert not any(word in driver.text for word in ("SKIP", "REVERSE", "WILD"))
        driver.screen.feed.score = Score(totals=(0, 1, 0))
        await driver.press("tab")
        assert driver.words_of(Scoreboard).startswith("Games won Cobra Mamba Viper")


@pytest.mark.parametrize(
    ("moves", "words"),
    [(["B1!"], "1 card UNO!"), (["B1"], "no call!"), (["B1", "B3"], " 1 card ─")],
)
def test_a_last_card_is_shown_as_called_or_exposed_or_neither(moves, words):
    game = rigged(table("B1 B2", "B3 B4 B5", "B6", game="uno", rules=["call-uno"]), "Ana,Ben,Cy")
    for move in moves:
        game.play(Move.parse(move))
    history = [event for events in game.events for event in events]
    snapshot = Snapshot(info=GameInfo.of(game.plan), view=view_for(game.state, 1), history=history)
    canvas = Canvas(30, 5, BLACK)
    Seats(Feed(Viewpoint((1,)), snapshot), Look()).paint_plates(canvas, [canvas.box])
    assert words in text_of(canvas)


@pytest.mark.parametrize("count", [1, 7, 20, 45])
def test_a_spread_shows_every_card_or_counts_the_rest_and_keeps_to_its_box(count):
    canvas = Canvas(42, 8, BLACK)
    box = Box(1, 1, 39, 5)
    draw_spread(canvas, box, Look(), [Card.G5] * count, size_for([box], count))
    text = text_of(canvas)
    assert text.count("G") + int(text.partition("…")[2].strip() or 0) == count
    rim = [*canvas.rows[0], *canvas.rows[6], *(row[x] for row in canvas.rows for x in (0, 40))]
    assert {cell[2] for cell in rim} == {BLACK}


def test_plates_of_different_sizes_have_one_size_of_card():
    game = rigged(table("B1 B2", "B3 B4 B5", "B6", game="uno"), "Ana,Ben,Cy")
    history = [event for events in game.events for event in events]
    view = view_for(game.state, range(3))
    feed = Feed(
        Viewpoint((0, 1, 2)), Snapshot(info=GameInfo.of(game.plan), view=view, history=history)
    )
    canvas = Canvas(120, 40, BLACK)
    Seats(feed, Look()).paint_plates(
        canvas, [Box(0, 0, 120, 14), Box(0, 14, 30, 12), Box(30, 14, 60, 20)]
    )
    assert len(canvas.cards) == 6
    assert len({box[2:] for box, _ in canvas.cards}) == 1


@pytest.mark.parametrize("size", [(52, 16), (62, 23), (62, 24), (86, 29), (144, 48), (52, 60)])
@pytest.mark.parametrize("large", [False, True])
def test_plates_and_piles_never_overlap_at_unos_table(size, large):
    for seats in range(2, 11):
        places = seating(*size, seats, 0, large, own_hand_below=not large)
        cells = [
            (x, y)
            for box in (*places.plates, places.middle)
            for x in range(box.x, box.x + box.width)
            for y in range(box.y, box.y + box.height)
        ]
        assert len(cells) == len(set(cells)), seats
        assert all(Box(0, 0, *size).holds(*cell) for cell in cells)
        assert places.middle.height >= 8
        assert places.middle.width >= 18


REVERSE = ev.Cause(0, (Card.BR,))


def drew(count, cause="penalty"):
    return ev.CardsDrawn(seat=1, cause=cause, owed=count, count=count, cards=[Card.G7] * count)


@pytest.mark.parametrize(
    ("event", "caption"),
    [
        (ev.BoardFlipped(flipped=True, by=REVERSE), "flips the board: snakes go up"),
        (
            ev.TokenCarried(seat=0, link=Link("snake", 87, 24), by=REVERSE),
            "A snake drops Ana from 87 to 24",
        ),
        (ev.TokenCarried(seat=0, link=Link("snake", 16, 6), by=REVERSE), None),
        (drew(4), "Ben draws 4 cards"),
        (drew(2), None),
        (ev.Challenged(seat=0, accused=1, upheld=True, cards=[Card.B1]), "Ben held B1"),
    ],
)
def test_only_the_big_moments_get_a_headline(event, caption):
    game = rigged(table("B1", "B2"))
    plan, view = game.plan, view_for(game.state, ())
    headlines = [news for news, _ in lead_up(event, view) if isinstance(news, Headlined)]
    assert bool(headlines) == bool(caption)
    if caption:
        canvas = Canvas(52, 20, BLACK)
        draw_headline(canvas, Look(), GameInfo.of(plan), *headlines[-1])
        assert caption in text_of(canvas)
        assert "█" in text_of(canvas)


def test_a_played_card_flies_face_up_to_the_pile_and_drawn_ones_face_down_to_their_seat():
    def flights(event):
        frames = [news for news, _ in lead_up(event, view_for(table("B1", "B2", game="uno"), ()))]
        assert all(isinstance(news, CardsFlew) for news in frames)
        assert frames[-1].flights[-1].progress == pytest.approx(1)
        return {flight[:3] for news in frames for flight in news.flights}

    assert flights(ev.CardsLaid(seat=1, move=Move.parse("G7"))) == {(Card.G7, 1, "discard")}
    assert flights(drew(2)) == {(None, "deck", 1)}
