"""Every language is complete. After a change to the English, run `python -m tools.catalogues`."""

import pytest

from pygames.publish.languages import find_languages, translated_folders
from pygames.publish.site import our_lessons, recipes
from tools import gaps
from tools.catalogues import TEXT
from tools.sentences import ROOT, find_sentences

GAME_TEXTS = [
    text
    for place in ("lessons/**", "games/*", "recipes/*/*")
    for text in ROOT.glob(f"pygames/{place}/text")
]

each_language = pytest.mark.parametrize("folder", translated_folders(TEXT), ids=lambda f: f.name)
each_course = pytest.mark.parametrize(
    "course", [our_lessons.FOLDER, recipes.FOLDER], ids=lambda f: f.name
)


@pytest.fixture(scope="module")
def sentences():
    return find_sentences()


def test_each_language_has_a_name_of_its_own():
    names = {language.code: language.name for language in find_languages(TEXT)}
    assert names.items() >= {
        ("en", "English"),
        ("es", "Español"),
        ("pt", "Português"),
        ("ru", "Русский"),
    }
    assert len(set(names.values())) == len(names)


@each_language
@pytest.mark.parametrize("domain", ["site", "player", "kit"])
def test_a_catalogue_translates_exactly_the_sentences_of_the_source(folder, domain, sentences):
    assert sentences[domain]
    assert list(gaps.in_catalogue(folder / f"{domain}.po", sentences[domain])) == []


@each_language
@each_course
def test_every_lesson_is_translated_around_the_same_code_and_pictures(folder, course):
    assert list(gaps.in_lessons(folder.name, course)) == []


@each_language
@each_course
def test_no_english_lesson_has_changed_since_it_was_translated(folder, course):
    assert list(gaps.behind_the_english(folder, course)) == []


@each_language
def test_the_words_inside_games_and_lessons_are_translated(folder):
    assert [gap for place in GAME_TEXTS for gap in gaps.in_game_text(place, folder.name)] == []


def test_no_english_in_a_game_has_changed_since_it_was_translated():
    assert [gap for place in GAME_TEXTS for gap in gaps.no_longer_said(place)] == []
