import doctest
import re
from pathlib import Path

import pytest

import clover
from clover import GAMES, solver

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(
    "page", ["README.md", "docs/library.md", "docs/solver.md", "docs/architecture.md"]
)
def test_the_examples_run(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.parametrize(("module", "page"), [(clover, "library.md"), (solver, "solver.md")])
def test_every_exported_name_has_an_example(module, page):
    examples = doctest.DocTestParser().get_examples((ROOT / "docs" / page).read_text("utf-8"))
    shown = " ".join(example.source + (example.exc_msg or "") for example in examples)
    named = re.findall(r"\b(?:clover|solver|errors)\.(?=(\w+))", shown)
    # What `clover.solver` shares with `clover` is shown on that page.
    shared = {*clover.__all__} if module is solver else set()
    assert {*module.__all__} - shared - {*named} == set()


def test_the_help_covers_every_game_and_quotes_the_solvers_rates():
    help_page = (ROOT / "web/html/help.html").read_text(encoding="utf-8")
    assert re.findall('<section data-for="(.*?)"', help_page) == list(GAMES)
    rates = re.findall(r"\d+\.\d%", help_page)
    table = (ROOT / "docs/solver.md").read_text(encoding="utf-8")
    assert rates == re.findall(r"\| (\d+\.\d%) \|", table)


def test_every_link_in_the_manual_leads_to_a_file():
    pages = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
    linked = {
        (page.parent / target).resolve()
        for page in pages
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    }
    assert linked == {path.resolve() for path in (ROOT / "CHANGELOG.md", *ROOT.glob("docs/*"))}
