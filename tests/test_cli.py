import io
import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import clover
from clover.cli import main
from clover.cli.arguments import deal_range
from clover.cli.survey import wilson
from processes import running, stop

CLOVER = [sys.executable, "-m", "clover"]
MISTAKE = "#clover-leaf/617/2Ch-6C1"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(arguments)
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "position.txt").write_text(str(clover.deal("fan", 2)))
    (tmp_path / "end.txt").write_text("JC QC\nKC")
    for name, game in (("board.txt", "fan"), ("leaf.txt", "clover-leaf")):
        fans = clover.deal(game, 2).fans
        (tmp_path / name).write_text("\n".join(" ".join(map(str, fan)) for fan in fans))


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


@pytest.mark.parametrize(
    "words",
    [
        "clover-leaf --json 617",
        "--json clover-leaf 617L",
        "--game clover-leaf 617 --json",
        "'Clover Leaf' --time-limit 5 '#617' --json",
        "'#clover-leaf/617' --json",
        "clover-leaf/617 --json",
        "https://example.org/clover/#clover-leaf/617?beat=70 --json",
    ],
)
def test_the_ways_to_name_a_deal(run, words):
    assert run("solve", *shlex.split(words)) == run("solve", "clover-leaf", "617", "--json")


def test_a_link_is_solved_from_after_its_moves(run):
    assert run("solve", MISTAKE)[1].startswith("lost\n")


@pytest.mark.parametrize(("link", "number"), [("#Box Fan/2", "2"), ("#box-fan/1 000", "1000")])
def test_a_link_is_read_whole_and_its_game_is_named(run, link, number):
    assert run("solve", link) == run("solve", "box-fan", number)
    assert run("solve", link)[1].endswith("\nGame: Box Fan.\n")
    assert json.loads(run("solve", link, "--json")[1])["game"] == "box-fan"


def test_a_link_may_be_longer_than_a_file_name(run):
    link = "clover-leaf/2/" + "-".join(["AS2", "ASh"] * 200)
    assert run("solve", link) == run("solve", "clover-leaf", "2")


@pytest.mark.parametrize("words", ["--game fan board.txt", "fan board.txt"])
def test_a_board_is_solved_as_the_game_that_is_given(run, files, words):
    assert run("solve", *words.split()) == run("solve", "fan", "2")


def test_what_is_assumed_of_a_board_is_said(run, files):
    status, out, _ = run("solve", "--game", "la-belle-lucie", "board.txt")
    assert (status, out.split()[0]) == (0, "redeal,")
    assert "a new deal, so 'redeals: 2' is taken" in out
    assert "49 cards home: up to TC KS KH KD." in run("solve", "fan", "end.txt")[1]
    assert "fits only Clover Leaf" in json.loads(run("solve", "leaf.txt", "--json")[1])["note"]
    assert "note" not in json.loads(run("solve", "position.txt", "--json")[1])


def test_moves_gives_the_verdict_after_each_legal_move(run):
    position = clover.deal("clover-leaf", 617)
    moves = json.loads(run("solve", "clover-leaf", "617", "--moves", "--json")[1])["moves"]
    assert moves == {str(m): clover.solve(position.play(m)).verdict for m in position.legal_moves()}
    assert "\n  6C>1     lost\n" in run("solve", "clover-leaf", "617", "--moves")[1]


def test_with_redeals_moves_gives_the_cards_that_can_still_go_home(run):
    out = run("solve", "trefoil", "2", "--moves")[1]
    assert "  2S>home  redeal, with 28 cards home at most\n" in out
    assert out.endswith("  redeal   redeal, with 4 cards home\n")


def test_review_names_the_mistake_and_a_move_that_keeps_the_win(run):
    (found,) = json.loads(run("review", MISTAKE, "--json")[1])["mistakes"]
    before = clover.deal("clover-leaf", 617).play("2C>home")
    assert (found["number"], found["move"]) == (2, "6C>1")
    assert clover.solve(before.play(found["instead"])).verdict == "winnable"
    assert not before.after([found["move"], *found["refutation"]]).is_won
    out = run("review", MISTAKE)[1]
    assert out.startswith("1 mistake in 2 moves.\n\nMove 2, 6♣ onto 7♣ (6C>1)\n")
    assert found["reason"].splitlines()[0] in out


@pytest.mark.parametrize(
    ("link", "start"),
    [
        ("clover-leaf/617/2Ch", "No mistake in 1 move.\n"),
        ("clover-leaf/36", "That link has no moves to review.\nThis deal was never winnable.\n"),
        ("#trefoil/2/2Sh–r", "1 mistake in 2 moves.\n\nMove 2, Redeal\n"),
        ("trefoil/2/r", "1 mistake in 1 move.\n\nMove 1, Redeal\n"),
    ],
)
def test_review_in_words(run, link, start):
    assert run("review", link)[1].startswith(start)


def test_a_puzzle_can_be_given_to_solve(run, tmp_path):
    (tmp_path / "puzzle").write_text(run("puzzle", "fan", "--seed", "1")[1])
    found = json.loads(run("puzzle", "fan", "--seed", "1", "--json")[1])
    for source in (str(tmp_path / "puzzle"), found["link"]):
        answer = json.loads(run("solve", source, "--moves", "--json")[1])
        assert (answer["verdict"], answer["moves"][found["trap"]]) == ("winnable", "lost")


def test_survey_each_gives_a_line_for_each_deal_in_order(run):
    rows = map(json.loads, run("survey", "fan", "1-25", "--each", "--json")[1].splitlines())
    assert list(rows) == [
        {"deal": str(n), "verdict": clover.solve(clover.deal("fan", n)).verdict}
        for n in range(1, 26)
    ]
    table = run("survey", "trefoil", "1-2", "--each")[1]
    assert table == "deal,verdict,comes_out\n1,winnable,true\n2,redeal,true\n"


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("1.000..2.000", 1000, 2000),
        ("1000-2000", 1000, 2000),
        ("5L – 7L", 5, 7),
        ("9350-0419-8529", 935004198529, 935004198529),
    ],
)
def test_ranges(text, first, last):
    assert deal_range(text) == range(first, last + 1)


@pytest.mark.parametrize(
    "command", ["serve", "build", "deal", "solve", "review", "puzzle", "survey"]
)
def test_every_example_in_the_help_runs(run, files, capsys, monkeypatch, command):
    # These two have tests of their own, and the survey is of a few deals from its range.
    monkeypatch.setattr("clover.site.serve", lambda port, open_browser: print(port))
    monkeypatch.setattr("clover.site.build", lambda folder, url: None)
    monkeypatch.setattr("clover.cli.commands.deal_range", lambda text: deal_range(text)[:3])
    with pytest.raises(SystemExit):
        main([command, "--help"])
    examples = re.findall("^  clover (.*)", capsys.readouterr().out, re.MULTILINE)
    assert examples
    for example in examples:
        status, out, error = run(*shlex.split(example))
        assert (status, bool(out), error) == (0, True, "")


def test_running_out_of_time_is_unknown(run):
    status, out, _ = run("solve", "clover-leaf", "175", "--time-limit", "1e-9", "--json")
    assert (status, json.loads(out)["verdict"]) == (3, "unknown")


def test_a_review_that_runs_out_of_time_is_unknown(run):
    status, out, error = run("review", MISTAKE, "--time-limit", "1e-9")
    assert (status, out, error) == (3, "", "clover: unknown: no answer within 1e-09 s\n")


def test_survey_counts(run):
    status, out, _ = run("survey", "clover-leaf", "30-45", "--jobs", "2", "--json")
    found = json.loads(out)
    lost = sum(clover.solve(clover.deal("clover-leaf", n)).verdict == "lost" for n in range(30, 46))
    assert (status, found["winnable"], found["lost"], found["unknown"]) == (0, 16 - lost, lost, 0)
    assert found["interval"][0] < found["winnable"] / 16 < found["interval"][1]
    assert 0 < found["simple_player_wins"] < found["winnable"]


def test_a_survey_does_not_count_an_unknown_deal_as_not_coming_out(run):
    words = "survey", "trefoil", "2-4", "--time-limit", "1e-9"
    status, out, _ = run(*words, "--json")
    found = json.loads(out)
    assert (status, found["unknown"], found["comes_out_interval"]) == (3, 3, [0, 1])
    assert run(*words, "--each")[1].endswith("\n4,unknown,unknown\n")
    assert json.loads(run(*words, "--each", "--json")[1].split("\n")[0])["comes_out"] is None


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
        ("deal clover-leaf -5", "no deal '-5'"),
        ("solve trefoil end.txt", "add 'redeals: 0', 'redeals: 1' or 'redeals: 2'"),
        ("solve midnight-clover end.txt", "add 'draw: unused' or 'draw: used'"),
        ("solve #fan/2é", "not a whole number"),
        ("solve clover-leaf", "give a deal number"),
        ("solve no/such/file", "No such file"),
        ("solve 617", "name its game"),
        ("solve La Belle Lucie 5", "'Lucie' is a word too many"),
        ("solve fan 2 --jsno", "no option '--jsno' (see 'clover solve --help')"),
        ("solve board.txt", "fits fan or la-belle-lucie; say which with --game"),
        ("solve --game trefoil board.txt", "Trefoil has 16 fans, not 18"),
        ("solve --game box-fan position.txt", "of Fan, not Box Fan"),
        ("solve --game fan #trefoil/2", "Trefoil, not Fan"),
        ("solve https://example.org/clover/", "names no deal"),
        ("review board.txt", "not a link"),
        ("review #fan", "give a deal number"),
        ("review #fan/2/ASh-ASh", "move 2"),
        ("puzzle fan --grade 9", "from 1 to"),
        ("solve . --json", "directory"),
        ("solve clover-leaf 1 --time-limit nan", "seconds above 0"),
        ("survey clover-leaf 9-1", "backwards"),
        ("survey clover-leaf 1-9 --jobs 0", "from 1"),
        ("survey clover-leaf 1-9 --no-draw", "has no draw"),
        ("serve --port 70000", "65535"),
    ],
)
def test_bad_input_is_one_line_and_status_2(run, files, arguments, cause):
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


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("solve fan 2 >/dev/full", 1, "cannot write the answer: No space left on device"),
        ("survey fan 1-2 --each >/dev/full", 1, "cannot write the answer: No space left on device"),
        ("solve fan 2 >&-", 1, "cannot write the answer: standard output is closed"),
        ("solve - <&-", 2, "cannot read '-': standard input is closed"),
        ("solve klondike 2 2>&-", 2, ""),
    ],
)
def test_a_full_disk_or_a_closed_stream_gives_no_traceback(words, status, cause):
    if "/dev/full" in words and not Path("/dev/full").exists():
        pytest.skip("this system has no /dev/full")
    done = subprocess.run(f"{shlex.join(CLOVER)} {words}", shell=True, capture_output=True)
    assert (done.returncode, done.stdout) == (status, b"")
    assert done.stderr.decode() == (cause and f"clover: {cause}\n")


SERVE_ONE_FILE = """
import pathlib, sys
from clover.cli import main
from clover.site import server
server.build = lambda folder: pathlib.Path(folder, "index.html").touch()
sys.exit(main(["serve", "--port", "0", "--no-open"]))
"""


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGTERM, signal.SIGINT])
def test_serve_removes_its_folder_however_it_is_stopped(tmp_path, number):
    command, env = [sys.executable, "-c", SERVE_ONE_FILE], os.environ | {"TMPDIR": str(tmp_path)}
    with running(command, env=env, stdout=subprocess.PIPE) as serving:
        assert b"http://127.0.0.1:" in serving.stdout.readline()
        assert list(tmp_path.glob("clover-*/index.html"))
        assert stop(serving, number) == 128 + number
    assert not list(tmp_path.iterdir())


def test_ctrl_c_ends_an_endless_survey_quietly():
    terminal, screen = os.openpty()
    command = [*CLOVER, "survey", "clover-leaf", f"1-{10**20}"]
    env = os.environ | {"TERM": "xterm", "COLUMNS": "120"}
    with running(command, stderr=screen, env=env) as survey:
        os.close(screen)
        shown = b""
        while b"Clover Leaf" not in shown:
            shown += os.read(terminal, 4096)
        assert stop(survey) == 130
    assert b"Traceback" not in shown + os.read(terminal, 65536)
    os.close(terminal)
