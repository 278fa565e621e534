"""What a browser is sent and what its taps do, with no browser."""

import asyncio
import re
from contextlib import asynccontextmanager
from importlib.resources import files

import pytest
from pydantic import ValidationError

from snakes_uno_tui import Board, Move, Setup
from snakes_uno_tui.engine.account import in_order
from snakes_uno_tui.engine.luck import Luck
from snakes_uno_tui.match.host import Host
from snakes_uno_tui.match.local import LocalClient
from snakes_uno_tui.match.plan import TOKENS, Plan
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.score import Goal, Score
from snakes_uno_tui.match.seating import parse_players
from snakes_uno_tui.net.phone.presenter import PhonePresenter
from snakes_uno_tui.net.server import _page_files
from snakes_uno_tui.text.language import Name, Reader
from snakes_uno_tui.text.narration import log_of
from snakes_uno_tui.text.prompts import BOT_MOVED
from tests.net.hosting import BareGuest, finish, hosted
from tests.states import table
from tests.states import table as position

NAMES = ("Ana", "Ben", "Cy")


def text(words):
    return "".join(span.text for span in words)


class Page:
    """Stands in for the page: it keeps what it is sent, and taps things by their labels."""

    def __init__(self, presenter):
        self.presenter, self.sent, self.log = presenter, [], []
        self.turns = {}

    def keep(self, message):
        self.sent.append(message)
        if message.kind == "game_info":
            self.info = message
        elif message.kind == "screen":
            self.turns |= {line.turn: line for line in message.news}
            self.screen, self.offer = message, message.offer
            self.log[message.log_kept :] = [text(line.words) for line in message.log]

    async def follow(self):
        async for message in self.presenter.messages():
            self.keep(message)

    @property
    def news(self):
        """Each line, and whether it is personal."""
        lines = (line for turn, line in self.turns.items() if turn >= self.screen.news_from)
        return {text(line.words): line.personal for line in lines}

    @property
    def actions(self):
        """By label. Of two cards that are alike, the one that is not picked."""
        hand = sorted(self.offer.hand, key=lambda held: not held.picked)
        return {held.face.label: held.action for held in hand} | {
            control.label: control.action for control in (*self.offer.choices, *self.offer.buttons)
        }

    @property
    def motions(self):
        screens = (message for message in self.sent if message.kind == "screen")
        return [motion for screen in screens for motion in screen.motions]

    async def send(self, action, move_number):
        tap = {"kind": "tap", "move_number": move_number, "action": action}
        if reply := await self.presenter.receive(tap):
            self.keep(reply)
        await settle()

    async def tap(self, *labels):
        for label in labels:
            await self.send(self.actions[label], self.offer.move_number)


async def settle():
    """With no bots at the table, all that follows a move is sent within a few turns of the loop."""
    for _ in range(3):
        await asyncio.sleep(0)


def host_of(start=None, setup=None, seed=1, **choices):
    setup = setup or start.setup
    plan = Plan(setup=setup, players=parse_players(NAMES[: setup.seats]), seed=seed, **choices)
    return Host(Playthrough(plan, start=start))


@asynccontextmanager
async def page_at(host, seat=0, *, hints=True, previous=None):
    client = LocalClient(host, () if seat is None else (seat,))
    page = Page(PhonePresenter(client, hints=hints, previous=previous and previous.presenter))
    following = asyncio.create_task(page.follow())
    await settle()
    try:
        yield page
    finally:
        assert following.cancel(), following.exception()


@pytest.mark.parametrize(
    ("game", "rules"),
    [("snakes", ["bounce"]), ("uno", []), ("uno", ["official", "stacking", "seven-zero"])],
)
async def test_random_taps_finish_a_game_and_the_log_is_the_narrators(game, rules):
    board = Board(name="Small", size=40, ladders={3: 22}, snakes={33: 12})
    host, luck = host_of(setup=Setup(game=game, rules=rules, board=board)), Luck("taps", game)
    async with page_at(host, 0) as ana, page_at(host, 1) as ben, page_at(host, None) as onlooker:
        for _ in range(3000):
            if host.game.over:
                break
            page, other = (ana, ben) if host.game.state.turn == 0 else (ben, ana)
            assert ["Your turn" in each.screen.title for each in (page, other)] == [True, False]
            assert not any([*other.actions.values(), *onlooker.actions])
            actions = sorted(set(page.actions.values()) - {"", "hint 0"})
            eager = "go 0" in actions and luck.below(2)
            lit = [held.action for held in page.offer.hand if not held.dimmed]
            action = "go 0" if eager else luck.choice([*actions, *lit * 6])
            await page.send(action, page.offer.move_number)
        players = host.game.plan.players
        assert onlooker.screen.result.headline == f"{players[host.game.state.winner].name} wins!"
        history = LocalClient(host, [0]).look([0]).history
        reader, log = Reader(tuple(player.name for player in players), 0), []
        for turn in in_order(history):
            log += [Name(turn.seat)] * bool(turn.number) + log_of(turn, reminder=True)
        assert ana.log == list(map(reader.text, log))


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize(
    ("game", "rules", "moves", "deals"),
    [
        ("snakes", [], "B3, W@2=G", [("W G1", "Y1 Y2", "R5 G9 R4"), ("W Y7", "B5 R1", "G4 B2 Y9")]),
        ("uno", ["challenge"], "B3, W4=R", [("W4 B1", "Y1", "R5"), ("W4 G1", "G2", "Y9")]),
        (
            "uno",
            ["challenge"],
            "B3, W4=R, challenge",
            [("W4 B1", "Y1", "R5 R6 R7 R8"), ("W4 B6", "G2", "Y9 Y8 Y7 Y6")],
        ),
        ("uno", ["seven-zero"], "B3, B7@2", [("B7 B1", "Y1", "R5"), ("B7 G1", "G2", "Y9")]),
        ("uno", ["play-drawn"], "B3, draw", [("R1 R2", "Y1", "B5"), ("G1 G2", "Y2", "B6")]),
    ],
)
async def test_hidden_cards_change_no_byte_that_is_sent(seat, game, rules, moves, deals):
    recordings = []
    for second, third, draw in deals:
        host = host_of(position("B3 Y5 Y6", second, third, draw=draw, game=game, rules=rules))
        async with page_at(host, seat) as page:
            if seat is not None:
                await page.tap("Hint")
            for number, move in enumerate(moves.split(", ")):
                host.submit(host.game.state.turn, number, Move.parse(move))
                await settle()
        async with page_at(host, seat, previous=page) as reloaded:
            recordings.append([message.model_dump_json() for message in page.sent + reloaded.sent])
    assert len(recordings[0]) > 6
    assert recordings[0] == recordings[1]


async def test_a_play_is_built_by_taps_and_made_only_when_confirmed():
    host = host_of(position("B3 R4 G1", "Y1", "Y2", squares=[10, 20, 30]))
    async with page_at(host) as page:
        assert text(page.offer.prompt) == "Your turn. Match Blue or 8."
        assert [held.dimmed for held in page.offer.hand] == [True, True, False]
        await page.tap("Red 4")
        assert page.offer.note.tone == "refusal"
        assert text(page.offer.note.words) == (
            "Red 4 does not match Blue or 8. Red 4: send someone back 4."
        )
        await page.tap("Blue 3", "Red 4", "Preview", "Next", "Ben")
        assert [held.badge for held in page.offer.hand] == ["2nd", "", "1st"]
        assert text(page.offer.prompt) == "Red 4: who goes back?"
        assert [(mark.seat, mark.square) for mark in page.offer.landings] == [(0, 13), (1, 6)]
        assert not host.game.moves
        await page.tap("Play")
        assert [str(move) for move in host.game.moves] == ["B3 R4@1"]
        laid, hop, push, slide = page.motions
        assert [face.label for face in laid.cards] == ["Blue 3", "Red 4"]
        assert (hop.squares, push.squares) == ((11, 12, 13), (19, 18, 17, 16))
        assert (slide.seat, slide.start, slide.end) == (1, 16, 6)


async def test_a_reload_comes_back_to_the_choice_but_a_later_turn_starts_afresh():
    host = host_of(position("W G1 R2", "B1 B2", game="uno"))
    async with page_at(host) as page:
        await page.tap("Wild", "Yellow")
    async with page_at(host, previous=page) as reloaded:
        assert (reloaded.offer, reloaded.log) == (page.offer, page.log)
    host.submit(0, 0, Move.parse("W=B"))
    host.submit(1, 1, Move.parse("B1"))
    async with page_at(host, previous=reloaded) as later:
        assert (later.offer.move_number, later.offer.choices) == (2, ())


async def test_a_late_doubled_or_unoffered_tap_changes_nothing():
    host = host_of(position("BS B1 B2", "Y1", game="uno"))
    async with page_at(host) as ana, page_at(host, 1) as ben, page_at(host, None) as onlooker:
        for action in ("go 0", "idle 0", "card 9", "card -1", "answer 0", "call 0", "pick 0", ""):
            await ana.send(action, 0)
        await ana.tap("Blue Skip")
        for page in (ben, onlooker):
            await page.send("go 0", 0)
        assert not host.game.moves
        await ana.tap("Play", "Blue 1")
        await ana.send("go 0", 0)
        assert len(host.game.moves) == 1
        for rubbish in ({"kind": "submit"}, {"kind": "tap", "move_number": 1, "action": "x" * 99}):
            with pytest.raises(ValidationError):
                await ana.presenter.receive(rubbish)


async def test_a_hint_judges_the_cards_already_picked():
    async with page_at(host_of(position("B3 B1", "Y1", squares=[97, 0]))) as page:
        await page.tap("Blue 1", "Hint")
        assert "Your play would miss a sure win" in text(page.offer.note.words)


async def test_a_hint_picks_its_cards_unless_the_host_has_turned_hints_off():
    host = host_of(position("B3 G1", "Y1", squares=[97, 0]))
    async with page_at(host) as page:
        await page.tap("Preview", "Hint")
        assert "Hint: " in text(page.offer.note.words)
        assert [mark.square for mark in page.offer.landings] == [100]
    async with page_at(host, hints=False, previous=page) as page:
        for action in ("hint 0", "preview 0"):
            await page.send(action, 0)
        assert [button.label for button in page.offer.buttons] == ["Play"]
        assert page.offer.landings == ()


@pytest.mark.parametrize("reminder", [True, False])
async def test_only_the_reminder_shows_which_way_the_board_runs(reminder):
    recordings = []
    for flipped in (False, True):
        host = host_of(position("BR B1", "Y1", flipped=flipped), reminder=reminder)
        async with page_at(host) as page:
            await page.tap("Blue Reverse", "Play")
            recordings.append(page.sent)
            assert page.screen.flipped == (reminder and not flipped)
            assert any(link.signed for link in page.info.board.upright.links) == reminder
    assert (recordings[0] != recordings[1]) == reminder


async def test_the_call_the_catch_the_swap_and_the_challenge():
    rules = ["official", "seven-zero"]
    host = host_of(position("B1 R9", "B2 G9", "B7 Y1 Y2 W4", game="uno", rules=rules))
    async with page_at(host) as ana, page_at(host, 1) as ben, page_at(host, 2) as cy:
        await ana.tap("Uno!", "Called!", "Blue 1", "Play")
        assert "Catch" not in ben.actions
        await ben.tap("Blue 2", "Play")
        await ben.send("call 0", 1)
        assert "Too late to call" in text(ben.offer.note.words)
        await cy.tap("Catch", "Blue 7", "Ana", "Play")
        await ana.tap("Wild Draw 4", "Green", "Play")
        await ben.tap("Challenge")
        moves = ["B1!", "B2", "catch", "B7@0", "W4=G", "challenge"]
        assert [str(move) for move in host.game.moves] == moves
        verdict = (
            "You challenge Ana: it was no bluff. Ana held Yellow 1, Yellow 2. "
            "Wild Draw 4 gives you 6 cards."
        )
        assert ben.news == {verdict: True}
        assert not any("Yellow 1" in line for line in (*cy.log, *cy.news))


@pytest.mark.parametrize(
    ("target", "headline", "verdict", "order"),
    [
        (500, "You win!", "You lead, with 275 points to go.", [0, 2, 1]),
        (210, "You win the match!", "first to 210", [0, 1, 2]),
    ],
)
async def test_the_score_sheet_shows_the_cards_left_and_what_they_count(
    target, headline, verdict, order
):
    score = Score(goal=Goal(kind="points", target=target), totals=[150, 200, 0])
    host = host_of(position("B1", "R5 W", "GS", game="uno"), score=score)
    async with page_at(host) as page:
        assert page.info.caption == f"first to {target} points"
        assert page.screen.seats[1].score == "200"
        await page.tap("Blue 1", "Play")
        result = page.screen.result
        assert result.headline == headline
        assert {row.seat: (row.detail, len(row.cards)) for row in result.standings} == {
            0: ("+75", 0),
            1: ("worth 55", 2),
            2: ("worth 20", 1),
        }
        assert [(row.place, row.seat) for row in result.standings] == list(enumerate(order, 1))
        assert page.info.in_points
        assert page.news == {"You play Blue 1. You win!": False}
        assert [line.label for line in result.story] == [
            "How close",
        ]
        assert ("next game of the match" in result.what_next) == (target == 500)
        assert verdict in result.detail


async def test_everyone_sees_who_is_away_and_how_long_is_left():
    host = host_of(position("B1", "Y1", "Y2", game="uno", turn=1))
    async with page_at(host) as page:
        host.set_status(away=[1], stand_ins=[2], seconds_left=9)
        await settle()
        assert [seat.flag for seat in page.screen.seats] == ["", "away", "bot plays"]
        assert page.screen.seconds_left == 9
        assert text(page.offer.prompt) == "Waiting for Ben, who is away."


async def test_a_reaction_is_one_small_message_and_no_screen():
    host = host_of(position("B1", "Y1", game="uno"))
    async with page_at(host) as page:
        page.sent.clear()
        ouch, sorry = (1, "Ouch!"), (0, "Sorry!")
        for showing in ({1: ouch}, {1: ouch, 2: sorry}, {3: ouch, 2: sorry}, {}):
            host.set_status(reactions=list(showing.values()), reaction_numbers=list(showing))
            await settle()
        assert [(one.seat, one.text) for one in page.sent] == [ouch, sorry, ouch]


async def test_the_news_is_all_since_ones_own_turn_and_marks_what_was_done_to_one():
    start = position("B1 G1", "B2 R4 Y1", "R5 G2", squares=[10, 20, 30], draw="Y2 Y3 Y4")
    host = host_of(start)
    async with page_at(host) as ana, page_at(host, None) as onlooker:
        for number, move in enumerate(("B1", "B2 R4@0", "R5@1")):
            host.submit(number, number, Move.parse(move))
        await settle()
        assert ana.news == {
            "Blue 1 moves you forward 1 to 11.": False,
            "Blue 2 moves Ben forward 2 to 22. Red 4 sends you back 4 to 7.": True,
            "Cy: Red 5 sends Ben back 5 to 17.": False,
        }
        assert "Blue 2 moves Ben forward 2 to 22. Red 4 sends Ana back 4 to 7." in onlooker.news
        host.set_status(seconds_left=9)
        await settle()
        assert ana.screen.news == (), "it is not sent twice"


async def test_passed_hands_are_news_to_all_and_the_pile_says_what_is_owed():
    rules = ["seven-zero", "stacking"]
    host = host_of(position("B0 BD", "GD Y1", "RD Y2", game="uno", rules=rules))
    async with page_at(host) as ana, page_at(host, 2) as cy:
        await ana.tap("Blue 0", "Play")
        assert ana.news == {"You play Blue 0. Every hand passes to the next player.": True}
        assert cy.news == {"Ana plays Blue 0. Every hand passes to the next player.": True}
    host = host_of(position("BD B1", "GD Y1", "RD Y2", game="uno", rules=rules))
    async with page_at(host) as ana:
        for number, move in enumerate(("BD", "GD", "RD")):
            host.submit(number, number, Move.parse(move))
        await settle()
        assert ana.screen.piles.wanted == "6 to draw"


async def test_in_turn_a_tapped_card_is_explained_once_and_tips_name_no_keys():
    async with page_at(host_of(position("BS Y0 W", "Y1", squares=[10, 0]))) as page:
        assert "Hint picks a good play" in dict(page.offer.tips)["help"]
        await page.tap("Blue Skip")
        assert dict(page.offer.tips)["second-card"].startswith("Tap any second card")
        await page.tap("Yellow 0")
        assert text(page.offer.prompt) == (
            "Blue Skip: the next player loses a go. Yellow 0: forward 10."
        )
        assert page.offer.note is None
    async with page_at(host_of(position("W B1", "Y1", game="uno"))) as page:
        await page.tap("Wild")
        assert text(page.offer.note.words) == "Wild: you name the colour."


async def test_a_turn_that_ran_out_of_time_leaves_a_notice_and_not_a_cards_meaning():
    host = host_of(position("W R1", "Y1", game="uno", rules=["free-draw"]))
    async with page_at(host) as page:
        await page.tap("Wild")
        host.submit(0, 0, Move.parse("draw"), "stand-in")
        await settle()
        assert (page.offer.note.tone, text(page.offer.note.words)) == ("notice", str(BOT_MOVED))


async def test_the_guide_has_the_tables_choices_and_is_sent_again_only_when_it_changes():
    async with hosted("uno", 2, ["Hal"], rules=["stacking"], turn_seconds=30) as table:
        guest = await BareGuest.join(table, "Ana", 1, client="browser")
        assert guest.first["choices"] == [
            "The game is Classic Uno.",
            "It is a single game.",
            "You have 30 seconds for a turn, and then a bot plays it.",
        ]
        assert list(guest.first["house_rules"]) == ["stacking"]
        assert guest.first["meanings"]["RD"].endswith("answers, or draws 2.")
        host = table.start()
        await guest.sync()
        assert sum('"kind":"guide"' in sent for sent in guest.texts) == 1
        finish(host)
        assert (await guest.next("guide"))["tally"].startswith("Games won: ")


def test_the_page_knows_every_token_and_never_parses_text_as_markup():
    page = {
        file.name: file.read_text() for file in (files("snakes_uno_tui.net") / "page").iterdir()
    }
    assert re.findall(r'"(\w+)"', re.search(r"TOKENS = .*", page["lobby.js"])[0]) == list(TOKENS)
    for token in TOKENS:
        assert f'[data-tint="{token}"]' in _page_files()["/page/tokens.css"].decode()
    for name, source in page.items():
        assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", source), (
            name
        )


async def test_the_preview_marks_the_squares_in_reach_and_a_rival_who_may_win():
    host = host_of(table("B1 G5", "B2", squares=[22, 97]))
    async with page_at(host) as page:
        await page.tap("Preview")
        assert {mark.square for mark in page.screen.offer.reach} == {23, 28, 84}
        assert page.screen.seats[1].flag == "may win!"


async def test_a_turn_that_a_bot_has_taken_is_not_offered_again_for_an_instant():
    host = host_of(table("B1 G5", "B2"))
    client = LocalClient(host, [0])
    messages = PhonePresenter(client, hints=True, previous=None).messages()
    while (shown := await anext(messages)).kind != "screen" or shown.offer.move_number is None:
        pass
    host.set_status(stand_ins=[0])
    assert (await anext(messages)).offer.move_number is None
    host.submit(0, 0, Move.parse("B1"), "stand-in")
    host.set_status(stand_ins=[])
    assert (await anext(messages)).offer.move_number is None
    await messages.aclose()
