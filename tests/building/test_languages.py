"""The catalogues, and the check that holds them to the English."""

import json

import pytest
from babel.messages.catalog import Catalog

import pseudo
from clover import Card
from clover.site.languages import catalogues
from clover.site.languages.compiling import Translation, file_of
from clover.words.coach import Outlook

HINT = "{move}, so that {card} can go home."
MOVES = "{count} move", "{count} moves"


@pytest.mark.parametrize("tag", catalogues.read_all())
def test_no_entry_is_missing_or_stale_or_has_other_slots(tag):
    catalog = catalogues.read(catalogues.FOLDER / f"{tag}.po")
    assert list(catalogues.faults(catalog, pseudo.template())) == []


def catalog_of(tag, key=None, said=None, **more):
    made = Catalog(tag)
    if key:
        made.add(key, said, context="Topic.NAME", **more)
    return made


@pytest.mark.parametrize(
    ("tag", "english", "key", "said", "fault"),
    [
        ("de", HINT, HINT, "{move}, damit {card} heim kann.", None),
        ("de", HINT, None, None, "missing"),
        ("de", HINT, HINT, "", "missing"),
        ("de", HINT, "{move}, to free {card}.", "{move}: {card}.", "stale"),
        ("de", HINT, HINT, "{move}, damit {Karte} heim kann.", "other slots"),
        ("de", "{cards:or}", "{cards:or}", "{cards}", "other slots"),
        ("de", MOVES, MOVES, ("ein Zug", "{count} Züge"), None),
        ("ru", MOVES, MOVES, ("{count} ход", "{count} хода"), "missing"),
        # Its first form is that of 21 too.
        ("ru", MOVES, MOVES, ("один ход", "{count} хода", "{count} ходов"), "other slots"),
    ],
)
def test_each_kind_of_fault_is_found(tag, english, key, said, fault):
    found = catalogues.faults(catalog_of(tag, key, said), catalog_of("en", english))
    assert next((each.partition(":")[0] for each in found), None) == fault


def test_a_reworded_sentence_keeps_its_translation_but_is_stale_until_it_is_looked_at(tmp_path):
    path = tmp_path / "nl.po"
    catalogues.update(path, catalog_of("en", "Undo"))
    path.write_text(path.read_text().replace('Undo"\nmsgstr ""', 'Undo"\nmsgstr "Herstel"'))
    assert not list(catalogues.faults(catalogues.read(path), catalog_of("en", "Undo")))
    catalogues.update(path, reworded := catalog_of("en", "Take back"))
    assert "Herstel" in path.read_text()
    assert [each[:5] for each in catalogues.faults(catalogues.read(path), reworded)] == ["stale"]


def test_a_reworded_sentence_keeps_each_languages_own_words(tmp_path):
    reworded = catalog_of("en", "Take back")
    for tag, said in ("nl", "Herstel"), ("it", "Annulla"):
        catalogues.update(path := tmp_path / f"{tag}.po", catalog_of("en", "Undo"))
        path.write_text(path.read_text().replace('Undo"\nmsgstr ""', f'Undo"\nmsgstr "{said}"'))
        catalogues.update(path, reworded)
        assert said in path.read_text()


def test_plural_forms_are_named_as_the_browser_names_them():
    russian = Translation(catalog_of("ru", MOVES, ("ход", "хода", "ходов")))
    assert russian.sentences == {"Topic.NAME": {"one": "ход", "few": "хода", "many": "ходов"}}
    # The browser counts 0 as "one" in Portuguese, where gettext does not.
    catalog = catalog_of("pt", MOVES, ("jogada", "jogadas"))
    catalog.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n != 1);")]
    assert Translation(catalog).sentences["Topic.NAME"]["one"] == "jogada"


def test_the_file_has_the_sentences_the_pages_text_the_cards_names_and_the_figures():
    made = json.loads(file_of(Translation(pseudo.catalogue()), [Outlook.ROUND(count=2)]))
    assert made["sentences"]["Outlook.YES"] == pseudo.disguised(Outlook.YES.english)
    for english in ("Undo", str(Card.parse("QH").aloud), str(Outlook.ROUND(count=2))):
        assert made["page"][english] == pseudo.disguised(english)
    assert all("mistake" not in html for html in made["figures"].values())
