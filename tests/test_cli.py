import io
import json
import os
import signal
import subprocess
import sys

import pytest

import clover
from clover.cli import main
from clover.cli.survey import wilson

CLOVER = [sys.executable, "-m", "clover"]


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(arguments)
        return status, *capsys.readouterr()

    return run


def test_deal_prints_the_position(run):
    assert run("deal", "Clover Leaf", "#ms617") == (0, f"{clover.deal('clover-leaf', 617)}\n", "")


def test_solve_json_gives_a_line_that_wins(run):
    status, out, _ = run("solve", "midnight-clover", "1", "--json")
    answer, position = json.loads(out), clover.deal("midnight-clover", 1)
    for move in answer["line"]:
        position = position.play(move)
    assert (status, answer["verdict"], position.is_won) == (0, "winnable", True)


def test_solve_prints_the_knot_of_a_file_or_stdin(run, tmp_path, monkeypatch):
    data = str(clover.deal("clover-leaf", 36)).encode("utf-16")
    (tmp_path / "stuck.txt").write_bytes(data)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    for source in (str(tmp_path / "stuck.txt"), "-"):
        status, out, _ = run("solve", source)
        assert status == 0
        assert out.startswith("lost\n") and "fan 9: 7C 5C 6C" in out


def test_running_out_of_time_is_unknown(run):
    status, out, _ = run("solve", "clover-leaf", "175", "--time-limit", "1e-9", "--json")
    assert (status, json.loads(out)["verdict"]) == (3, "unknown")


def test_survey_counts(run):
    status, out, _ = run("survey", "clover-leaf", "30-45", "--jobs", "2", "--json")
    found = json.loads(out)
    lost = sum(clover.solve(clover.deal("clover-leaf", n)).verdict == "lost" for n in range(30, 46))
    assert (status, found["winnable"], found["lost"], found["unknown"]) == (0, 16 - lost, lost, 0)
    assert found["interval"][0] < found["winnable"] / 16 < found["interval"][1]
    assert 0 < found["simple_player_wins"] < found["winnable"]


def test_survey_without_the_draw_wins_less(run):
    wins = [
        json.loads(run("survey", "midnight-clover", "1-20", "--json", *flag)[1])["winnable"]
        for flag in ((), ("--no-draw",))
    ]
    assert wins[0] > wins[1] > 0


def test_the_interval_is_wilsons():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required"),
        ("deal klondike 1", "unknown game"),
        ("deal clover-leaf -5", "negative"),
        ("solve clover-leaf", "give a deal number"),
        ("solve no/such/file", "No such file"),
        ("solve . --json", "directory"),
        ("solve clover-leaf 1 --time-limit nan", "seconds above 0"),
        ("survey clover-leaf 9-1", "backwards"),
        ("survey clover-leaf 1-9 --jobs 0", "from 1"),
        ("survey clover-leaf 1-9 --no-draw", "has no draw"),
        ("serve --port 70000", "65535"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, arguments, cause):
    status, out, error = run(*arguments.split())
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_no_color_is_honoured():
    def coloured(**extra):
        env = {k: v for k, v in os.environ.items() if k != "NO_COLOR"}
        env |= {"FORCE_COLOR": "1", "TERM": "xterm", **extra}
        return b"\x1b[" in subprocess.check_output([*CLOVER, "solve", "clover-leaf", "1"], env=env)

    assert coloured()
    assert not coloured(NO_COLOR="1")


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*CLOVER, "deal", "clover-leaf", "1"], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_ctrl_c_ends_an_endless_survey_quietly():
    terminal, screen = os.openpty()
    command = [*CLOVER, "survey", "clover-leaf", f"1-{10**20}"]
    env = os.environ | {"TERM": "xterm", "COLUMNS": "120"}
    with subprocess.Popen(command, stderr=screen, env=env, start_new_session=True) as survey:
        os.close(screen)
        shown = b""
        while b"Clover Leaf" not in shown:
            shown += os.read(terminal, 4096)
        os.killpg(survey.pid, signal.SIGINT)
        assert survey.wait() == 130
    assert b"Traceback" not in shown + os.read(terminal, 65536)
    os.close(terminal)
