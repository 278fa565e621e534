"""Faults, on a real process in a real pseudo-terminal."""

import os
import re
import shlex
import signal
import sys

import pytest

from snakes_uno_tui.boards.board_file import parse_sketch
from snakes_uno_tui.engine.board import Board
from snakes_uno_tui.storage.history import list_games
from snakes_uno_tui.storage.records import read_record

pytest.importorskip("termios")

from tests.terminal import APP, CTRL_C, ENTER, RIGHT, Terminal

CTRL_Z = "\x1a"
# Pressed again and again, these get through any turn.
ANY_MOVE = RIGHT + ENTER
PLAY = ("play", "--seed", 4, "--players", "Ana,bot:easy")
# A tripwire in the engine that goes off after some moves.
CRASHING = """
from snakes_uno_tui.cli.main import main
from snakes_uno_tui.match.playthrough import Playthrough

def play(self, move, aid, play=Playthrough.play):
    secret = "".join(["HIDDEN", "CARDS"])
    if len(self.moves) == 2:
        raise RuntimeError("tripwire")
    return play(self, move, aid)

Playthrough.play = play
main()
"""
# The system refuses to let any file grow past the header and a move or two.
FULL_DISK = """
import resource
from snakes_uno_tui.cli.main import main

resource.setrlimit(resource.RLIMIT_FSIZE, (640, 640))
main()
"""
EDITING = """
from snakes_uno_tui.boards.sketch import Sketch
from snakes_uno_tui.ui.launch import launch
from snakes_uno_tui.ui.screens.editor.screen import EditorScreen

raise SystemExit(launch(lambda router: router.app.push_screen(EditorScreen(Sketch("Ours"))), {}))
"""


def saved_moves():
    return [len(read_record(game.path).playthrough.moves) for game in list_games()]


def at_rest(terminal):
    before = terminal.text
    terminal.read(0.5)
    return terminal.text == before


def play_some(terminal, moves):
    terminal.until(lambda: sum(saved_moves()) >= moves, pressing=ANY_MOVE)


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP, CTRL_C])
def test_ending_in_mid_motion_restores_the_terminal_and_keeps_the_game(ending):
    with Terminal(*PLAY, "--speed", "1") as terminal:
        play_some(terminal, 1)
        if ending == CTRL_C:
            terminal.send(CTRL_C)
        else:
            terminal.process.send_signal(ending)
        assert terminal.status() == (0 if ending == CTRL_C else 128 + ending)
        assert terminal.restored
        assert b"Traceback" not in terminal.output
    assert saved_moves()[0] >= 1


def test_quitting_does_not_wait_for_a_thinking_bot(tmp_path):
    sign = tmp_path / "thinking"
    (tmp_path / "slow.py").write_text(
        f"class Slow:\n def choose(self, view, luck):\n  open({str(sign)!r}, 'w').close()\n"
        "  while True: pass\n"
    )
    with Terminal("watch", "--bots", ",".join([f"{tmp_path}/slow.py:Slow"] * 2)) as terminal:
        terminal.until(sign.exists, pressing=ANY_MOVE)
        terminal.send("m")
        terminal.until("Title screen")
        terminal.send(CTRL_C)
        assert terminal.status() == 0
        assert terminal.restored


def test_closing_the_window_ends_the_process():
    with Terminal(*PLAY) as terminal:
        play_some(terminal, 1)
        terminal.hang_up()
        assert terminal.process.wait(timeout=30) != 0
    assert saved_moves()[0] >= 1


def test_a_killed_game_resumes_and_a_second_resume_goes_on_in_a_copy():
    with Terminal(*PLAY, "--speed", "max") as terminal:
        play_some(terminal, 3)
        terminal.until(lambda: at_rest(terminal))
        terminal.process.kill()
        standings = [line[52:] for line in terminal.screen.display[:2]]
    [moves] = saved_moves()
    with Terminal("resume") as first:
        first.until(lambda: [line[52:] for line in first.screen.display[:2]] == standings)
        with Terminal("resume") as second:
            second.until("goes on in a copy")
            second.until(lambda: max(saved_moves()) > moves, pressing=ANY_MOVE)
    assert min(saved_moves()) == moves


def test_a_crash_keeps_the_save_and_shows_no_secrets():
    with Terminal(*PLAY, "--speed", "max", command=(sys.executable, "-c", CRASHING)) as terminal:
        terminal.until(lambda: b"tripwire" in terminal.output, pressing=ANY_MOVE)
        assert terminal.status() == 1
        assert terminal.restored
        assert b"HIDDENCARDS" not in terminal.output
        assert b"locals" not in terminal.output
    assert saved_moves() == [2]


def test_a_full_disk_is_reported_while_play_goes_on_and_again_at_the_end():
    command = (sys.executable, "-B", "-c", FULL_DISK)
    with Terminal(*PLAY, "--speed", "max", command=command, size=(120, 40)) as terminal:
        terminal.until("not being saved", pressing=ANY_MOVE)
        # Any turn from the tenth, as a busy machine may never draw a given one.
        terminal.until(lambda: re.search(r"turn \d\d", terminal.text), pressing=ANY_MOVE)
        terminal.send(CTRL_C)
        assert terminal.status() == 1
        assert b"Error: a game was not saved to its last move: File too large" in terminal.output


@pytest.mark.parametrize("number", [None, signal.SIGTERM])
def test_a_board_that_cannot_be_kept_when_the_app_ends_is_printed(home, number):
    home.mkdir()
    (home / "boards").write_text("in the way")
    with Terminal(command=(sys.executable, "-c", EDITING)) as terminal:
        terminal.until("Type a link")
        terminal.send(f"2 23{ENTER}")
        terminal.until("Added")
        if number:
            terminal.process.send_signal(number)
        else:
            terminal.send(CTRL_C)
        assert terminal.status() == (128 + number if number else 1)
    said, _, board = terminal.output.decode().rpartition("paste them into the editor.")
    assert "Error: your board was not saved: File exists" in said
    assert parse_sketch(board).board() == Board(name="Ours", ladders={2: 23})


def test_a_bot_cannot_take_the_keyboard_and_plain_terminals_get_ascii_in_colour(tmp_path):
    (tmp_path / "asks.py").write_text("class Asks:\n def choose(self, view, luck): return input()")
    env = {"PYTHONIOENCODING": "latin-1", "NO_COLOR": ""}
    bots = f"{tmp_path}/asks.py:Asks,easy"
    with Terminal("watch", "--bots", bots, "--speed", "max", env=env) as terminal:
        terminal.until("EOFError")
        terminal.send("M")
        terminal.until("Title screen")
        assert terminal.output.isascii()
        assert b"\\u2" not in terminal.output
        colours = re.findall(rb"38;2;(\d+);(\d+);(\d+)", terminal.output)
        assert any(len(set(colour)) > 1 for colour in colours)


def test_ctrl_z_gives_the_terminal_back_to_the_shell_and_fg_redraws():
    with Terminal(command=("sh", "-i"), env={"PS1": "ready> ", "ENV": ""}) as terminal:
        # Under a parent process, as with `make run`.
        terminal.send(f"sh -c '{shlex.join(APP)}; exit'{ENTER}")
        terminal.until("Quick game")
        terminal.send(CTRL_Z)
        terminal.until(lambda: b"Stopped" in terminal.output)
        assert terminal.restored
        terminal.screen.reset()
        terminal.send(f"fg{ENTER}")
        terminal.until("Quick game")
        terminal.send(CTRL_C)
        terminal.until(lambda: terminal.restored)


def test_the_app_ends_with_its_terminal_though_no_signal_reaches_it(tmp_path):
    # The first process keeps the hang-up to itself, as `make` does.
    status = tmp_path / "status"
    parent = ("sh", "-c", f'trap "" HUP; "$@"; echo $? > {status}', "sh", *APP)
    with Terminal(*PLAY, command=parent) as terminal:
        play_some(terminal, 1)
        terminal.hang_up()
        terminal.process.wait(timeout=30)
    assert int(status.read_text()) == 128 + signal.SIGHUP


def test_odd_keys_crash_nothing_and_ctrl_c_quits_from_a_russian_layout():
    with Terminal() as terminal:
        terminal.until("Quick game")
        os.write(terminal.master, b"\xe9\xff\x1b[99999999u\x1b[113;1:3u\x1b[1:2:3:4u")
        terminal.send("\x1b[1099::115u")
        terminal.until("Theme")
        terminal.send("\x1b[1089::99;5u")
        assert terminal.status() == 0
        assert b"Traceback" not in terminal.output


def test_a_fault_in_reading_the_terminal_is_no_clean_exit():
    broken = "import textual._xterm_parser as p; p.XTermParser.tick = None"
    with Terminal(command=(sys.executable, "-c", f"{broken}\n{CRASHING}")) as terminal:
        assert terminal.status() == 1
