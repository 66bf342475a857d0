"""Words are values: each sentence is declared once, and given just the arguments that it takes."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

from clover import Level
from clover.messages import Sentence

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "pycore/clover"
TOPICS = {
    name: topic
    for path in PACKAGE.glob("words/[!_]*.py")
    for name, topic in vars(import_module(f"clover.words.{path.stem}")).items()
    if isinstance(topic, type) and any(isinstance(each, Sentence) for each in vars(topic).values())
}
SENTENCES = {
    each.id: each
    for topic in TOPICS.values()
    for each in vars(topic).values()
    if isinstance(each, Sentence)
}
TREES = {
    path: ast.parse(path.read_text("utf-8"))
    for path in (*PACKAGE.rglob("*.py"), *ROOT.glob("web/**/*.py"))
}
BY_NAME = (
    *("Idea", "Teaching", "Introduction", "Tag", "Day", "Own", "Start"),
    *("Question.", "ThemeName.", "Rule.", "Chapter.", "Brief."),
    *(f".{level.name}" for level in Level),
)
"""These have a sentence for each member of some set, which is found by its name."""


def slots(text):
    return set(re.findall(r"\{(\w+)", text or ""))


def named(node):
    """The sentences that an expression may stand for."""
    if isinstance(node, ast.IfExp):
        return named(node.body) + named(node.orelse)
    return [found] if (found := SENTENCES.get(ast.unparse(node))) else []


def test_each_sentence_is_given_its_slots_and_no_others():
    calls = [
        (sentence, {keyword.arg for keyword in node.keywords}, f"{path.name}:{node.lineno}")
        for path, tree in TREES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        for sentence in named(node.func)
    ]
    wrong = [
        where
        for sentence, given, where in calls
        if None not in given
        and given
        != slots(sentence.english)
        | slots(sentence.plural)
        | ({"count"} if sentence.plural else set())
    ]
    assert len(calls) > 400 and wrong == []


def test_every_sentence_is_said_somewhere():
    nodes = (node for tree in TREES.values() for node in ast.walk(tree))
    used = {ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute)}
    assert [
        key for key in SENTENCES if key not in used and not any(n in key for n in BY_NAME)
    ] == []


def test_no_two_topics_share_a_name():
    declared = [
        node.name
        for path in PACKAGE.glob("words/*.py")
        for node in TREES[path].body
        if isinstance(node, ast.ClassDef)
    ]
    assert sorted(declared) == sorted(TOPICS)


@pytest.mark.parametrize("floor", ["activities", "profile", "game", "worker", "analysis", "ui"])
def test_a_refusal_that_a_player_can_meet_is_a_message(floor):
    literal = [
        f"{path.name}:{node.lineno}"
        for path, tree in TREES.items()
        if floor in path.relative_to(ROOT).parts
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) in ("CloverError", "IllegalMoveError", "NotationError")
        and isinstance(node.args[0], ast.Constant | ast.JoinedStr)
    ]
    assert literal == []
