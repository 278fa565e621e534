"""Whatever happens at a table, a finished record stays as it is, and every count of wins agrees."""

import re
import shutil
from collections import Counter

import pytest

from snakes_uno_tui import Luck
from snakes_uno_tui.analysis.review.decisions import own_moves
from snakes_uno_tui.match.playthrough import Playthrough
from snakes_uno_tui.match.reader import GameReader
from snakes_uno_tui.net.address import Address
from snakes_uno_tui.net.admission import admit
from snakes_uno_tui.net.greetings import greeting
from snakes_uno_tui.net.phone.game import ShownGame
from snakes_uno_tui.net.protocol import Hello, RefusedError
from snakes_uno_tui.net.seating import key_of, seats_for
from snakes_uno_tui.net.table import HostedTable, Phase
from snakes_uno_tui.net.table_file import SavedTable, TableSaver
from snakes_uno_tui.people.book import Register
from snakes_uno_tui.people.league import counted_games, members_of
from snakes_uno_tui.presenting.standings import result_of
from snakes_uno_tui.storage.folders import games_folder
from snakes_uno_tui.storage.history import list_games
from snakes_uno_tui.storage.recorder import resume
from snakes_uno_tui.storage.records import read_record
from snakes_uno_tui.text.language import Reader
from tests.net.hosting import any_move, finish, move_for_anyone, secret_of
from tests.ui.driver import plan_of

HERE = Address.parse("127.0.0.1:1/K7MQ2X")
REFUSALS = (
    "no game has|game is on|lobby first|is closed|wait for a guest|longer waiting|no more than"
)
NAMES = ("Ana", "Ben", "Cy", "Dan", "Danny", "Eve", "move}", "name")


class Phone:
    """A device with no socket."""

    def __init__(self, evening, number, name):
        self.evening, self.secret, self.name = evening, secret_of(number), name
        self.key, self.guest, self.refusal = key_of(self.secret), None, None

    def connect(self, **fields):
        try:
            hello = Hello(secret=self.secret, **{"name": self.name} | fields)
            self.guest = admit(self.evening.table, hello, self)
        except RefusedError as error:
            self.hang_up(error)
        return self

    def sleep(self):
        if self.guest:
            self.evening.table.disconnected(self.guest)

    @property
    def greeting(self):
        return greeting(self.evening.table, self.guest)

    def refresh(self):
        pass

    def hang_up(self, why):
        self.refusal = why.refusal()


class Evening:
    def __init__(self, spare):
        self._spare, self.phones = spare, []
        self._open(HostedTable(HERE, plan_of(rules=["any-finish"]), seats_for((), 3)))

    def _open(self, table, recorder=None):
        self.table, self.saver = table, TableSaver(table, "127.0.0.1", pytest.fail, recorder)
        table.carry_on(recorder.playthrough) if recorder else table.changed()

    def join(self, *names):
        for name in names:
            self.phones.append(Phone(self, len(self.phones), name).connect())
        return self.phones[-len(names) :]

    def kill_and_resume(self):
        shutil.copytree(games_folder(), self._spare)
        self.close()
        shutil.rmtree(games_folder())
        self._spare.rename(games_folder())
        saved = SavedTable.load(games_folder() / "K7MQ2X.table")
        recorder = resume(games_folder() / saved.record).recorder if saved.record else None
        self._open(saved.table(HERE), recorder)

    def close(self):
        self.table.close()
        self.saver.table_closed(for_good=False)

    @property
    def names(self):
        return [player.name for player in self.table.seating.players]

    def wins(self):
        """By name. The tally, History and the league must all say the same."""
        register = Register()
        games = list(register.games())
        history = Counter(g.winner for g in games if g.finished and not g.is_won_by_others)
        assert history == self.table.tally.by_name(register.now)
        bots = {name for game in games for name, _ in game.bots}
        league = {one.name: one.wins for one in members_of(counted_games(games)) if one.wins}
        assert league == {name: count for name, count in history.items() if name not in bots}
        return history

    def win_for(self, seat, aid=None):
        """Deal until that seat wins, with nothing saved of the other tries."""
        table = self.table
        for seed in range(100):
            game = Playthrough(table._seated(table.plan.changed(seed=seed)))
            while not game.over:
                game.play(any_move(game.state, len(game.moves)))
            if game.state.winner == seat:
                break
        table.plan = table.plan.changed(seed=seed)
        host = table.start()
        for number, move in enumerate(game.moves):
            turn = host.game.state.turn
            host.submit(turn, number, move, aid if turn == seat else None)


@pytest.fixture
async def evening(tmp_path):
    yield (evening := Evening(tmp_path / "spare"))
    evening.close()


def random_step(evening, luck):
    table, phone = evening.table, luck.choice(evening.phones)
    seat = luck.below(len(table.seating.seats) or 1) if table.seating.seats else None
    playing = table.phase is Phase.PLAYING

    def play(moves):
        for _ in range(moves):
            if playing and not (game := table.host.game).over:
                turn, number = game.state.turn, len(game.moves)
                aid = "stand-in" if turn in table.host.status.stand_ins else None
                table.host.submit(turn, number, any_move(game.state, number), aid)

    steps = [
        *[phone.connect, lambda: play(8), lambda: play(1000), table.start, table.deal_again] * 3,
        phone.sleep,
        lambda: phone.connect(leave=True),
        lambda: phone.connect(name=luck.choice(NAMES), rename=True),
        lambda: phone.connect(name=luck.choice(NAMES), rename=True),
        lambda: table.refuse_claim(phone.key),
        lambda: table.add_bot("easy"),
        table.to_lobby,
        evening.kill_and_resume,
    ]
    if seat is not None:
        waiting = luck.choice([*table.seating.waiting, phone])
        steps += [lambda: table.give_seat(seat, waiting.key)] * 3
        steps += [lambda: table.stand_in(seat, luck.below(2) > 0), lambda: table.remove(seat)]
    step = luck.choice(steps)
    try:
        step()
    except ValueError as error:
        if not re.search(REFUSALS, str(error)):
            raise


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.thorough) for n in range(4, 40))]
)
async def test_random_commands_kills_and_reconnections(evening, seed, monkeypatch):
    luck, finished = Luck(seed), {}
    monkeypatch.setattr("snakes_uno_tui.net.table.secret_seed", lambda: luck.below(2**60))
    evening.join(*NAMES[:4], "Ana")
    for _ in range(150):
        random_step(evening, luck)
        for game in list_games():
            assert not game.fault
            if game.finished:
                assert (
                    finished.setdefault(game.path, game.path.read_bytes()) == game.path.read_bytes()
                )
        evening.wins()
    assert finished
    assert all(read_record(path).playthrough.over for path in finished)


async def test_a_seat_given_away_at_the_result_leaves_the_win_with_its_winner(evening):
    ana, *_ = evening.join("Ana", "Ben", "Cy", "Eve")
    evening.win_for(0)
    [record] = games_folder().glob("*.jsonl")
    before, eve = record.read_bytes(), evening.phones[-1]
    ana.connect(leave=True)
    evening.table.give_seat(0, eve.key)
    assert (eve.greeting.seat, evening.table.host.game.plan.players[0].name) == (None, "Ana")
    evening.kill_and_resume()
    evening.table.deal_again()
    assert (record.read_bytes(), evening.wins()) == (before, {"Ana": 1})
    assert (eve.connect().greeting.seat, evening.table.host.game.plan.score.totals) == (0, ())


async def test_a_change_of_hands_is_added_to_the_record_and_the_log_keeps_the_earlier_name(evening):
    ana, *_, eve = evening.join("Ana", "Ben", "Cy", "Eve}")
    host = evening.table.start()
    for _ in range(6):
        move_for_anyone(host)
    [record] = games_folder().glob("*.jsonl")
    before = record.read_bytes()
    ana.connect(leave=True)
    evening.table.give_seat(0, eve.key)
    move_for_anyone(host)
    assert record.read_bytes().startswith(before)
    game = read_record(record).playthrough
    assert [game.plan_at(number).players[0].name for number in (5, 6)] == ["Ana", "Eve}"]
    assert not any(game.states[number].turn == 0 for number in own_moves(game) if number < 6)
    page = ShownGame(GameReader(game, [0]).snapshot(), 0)
    log = "".join(span.text for line in page._story.fresh()["log"][:-3] for span in line.words)
    assert "Ana" in log
    assert not re.search("Eve|You|you", log)


async def test_a_new_name_keeps_the_wins_and_one_that_crosses_with_start_waits(evening):
    dan, *_ = evening.join("Dan", "Ben", "Cy")
    evening.win_for(0)
    evening.table.to_lobby()
    dan.connect(name="Danny", rename=True)
    evening.win_for(0)
    assert evening.wins() == {"Danny": 2}
    evening.table.deal_again()
    assert "you will be Dee from the next" in dan.connect(name="Dee", rename=True).greeting.note
    assert evening.names[0] == evening.table.host.game.plan.players[0].name == "Danny"
    evening.table.to_lobby()
    assert (evening.names[0], evening.wins()) == ("Dee", {"Dee": 2})


async def test_a_phone_that_is_handed_to_someone_known_joins_no_two_people(evening):
    dan, ben, _ = evening.join("Dan", "Ben", "Cy")
    evening.win_for(0)
    evening.table.to_lobby()
    ben.connect(leave=True)
    dan.connect(name="Ben", rename=True)
    assert (evening.names, evening.wins()) == (["Ben", "Cy"], {"Dan": 1})


async def test_a_namesake_waits_for_the_hosts_word_and_the_old_phone_is_told(evening):
    old, _, cy = evening.join("Ana", "Ben", "Cy")
    evening.win_for(2)
    evening.table.to_lobby()
    old.sleep()
    [new] = evening.join("ana")
    assert (new.greeting.seat, evening.names) == (None, ["Ana", "Ben", "Cy"])
    evening.table.give_seat(0, new.key)
    evening.kill_and_resume()
    assert (new.connect().greeting.seat, old.connect().refusal.reason) == (0, "removed")
    assert "another device" in old.refusal.text
    evening.table.give_seat(0, cy.key)
    assert (evening.names, evening.wins()) == (["Ana", "Ben"], {"Cy": 1})
    evening.table.remove(0)
    assert "removed you" in cy.connect().refusal.text
    assert evening.names == ["Ben"]


async def test_a_sleeping_latecomer_is_dealt_in_and_a_stand_in_ends_with_the_game(evening):
    evening.join("Ana", "Ben", "Cy")
    host = evening.table.start()
    evening.join("Eve")[0].sleep()
    evening.table.stand_in(1, True)
    finish(host)
    assert not host.status.stand_ins
    evening.kill_and_resume()
    evening.table.deal_again()
    assert evening.names == ["Ana", "Ben", "Cy", "Eve"]


async def test_a_win_that_a_bot_mostly_played_is_nobodys_and_the_result_says_why(evening):
    evening.join("Ana", "Ben", "Cy")
    evening.win_for(0, "stand-in")
    reader = GameReader(evening.table.host.game, [])
    result = result_of(over := reader.read(), reader.snapshot().info)
    assert (evening.wins(), over.score.totals, result.honoured) == ({}, (), None)
    assert "does not count" in Reader(("Ana",)).text(result.verdict)


async def test_a_game_won_in_two_copies_counts_once_and_equal_results_share_a_place(evening):
    evening.join("Ana", "Ben", "Cy")
    host = evening.table.start()
    move_for_anyone(host)
    copy = resume(evening.saver.recorder.path)
    finish(host)
    for move in host.game.moves[1:]:
        copy.playthrough.play(move)
    copy.recorder.close()
    assert [game.finished for game in list_games()] == [True, True]
    league = members_of(counted_games(list_games()))
    assert [(one.place, one.games) for one in league] == [(1, 1), (2, 1), (2, 1)]


async def test_a_reopened_tables_timer_waits_for_the_phone(evening):
    phones = evening.join("Ana", "Ben", "Cy")
    evening.table.set_turn_seconds(5)
    turn = evening.table.start().game.state.turn
    evening.kill_and_resume()
    assert evening.table.host.status.seconds_left is None
    phones[turn].connect()
    assert evening.table.host.status.seconds_left == 5


async def test_each_phase_refuses_the_commands_that_it_does_not_list(evening):
    table = evening.table
    evening.join("Ana", "Ben")
    refused = {
        Phase.PLAYING: (table.start, table.deal_again, table.add_free_seat),
        Phase.RESULT: (table.start, table.add_free_seat),
        Phase.CLOSED: (table.start, table.to_lobby, table.deal_again),
    }
    for go_on in (table.start, lambda: finish(table.host), table.close):
        go_on()
        phase, game = table.phase, table.host.game
        for command in refused[phase]:
            with pytest.raises(ValueError, match=REFUSALS):
                command()
        assert (table.phase, table.host.game) == (phase, game)
