import pytest
from markupsafe import Markup, escape

from pygames.project.errors import Refusal
from pygames.publish.languages import Language, read_catalogue
from tools import gaps, mark_translated
from tools.catalogues import updated
from tools.sentences import Use, find_sentences, in_script

SENTENCES = {"Hello, {name}!": Use({"a.html"})}
ENTRY = '#: a.html\nmsgid "Hello, {name}!"\nmsgstr "¡Hola, {name}!"\n'


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def spanish(folder, catalogue):
    return Language(write(folder, {"es/site.po": catalogue}) / "es")


def test_sentences_are_found_in_python_templates_and_scripts(tmp_path):
    source = {
        "pygames/engine/a.py": 'GameError("One " "{x}", x=Message("Two")); print("no")',
        "pygames/lessons/a/check.py": 'Message("Three")',
        "site/templates/a.html": "{# Translators: a verb. #}\n{{ t('Four', x=t(\"Five\")) }}",
        "site/scripts/player/a.ts": '// t("no")\nsplit("no"); t(\n  \'A "six"\',\n  { x });',
        "site/entries/one.ts": 'import { a } from "../scripts/a";\nimport "../scripts/player/a";',
        "site/entries/two.ts": 'import "../scripts/b";',
        "site/scripts/a.ts": 'import { b } from "./b";\nt("Seven");',
        "site/scripts/b.ts": 'import { a } from "./c";\nt("Eight", { x: 1 });',
    }
    found = find_sentences(write(tmp_path, source))
    assert list(found["kit"]) == ["One {x}", "Two"]
    assert list(found["player"]) == ['A "six"']
    assert list(found["site"]) == ["Four", "Five", "Three", "Seven", "Eight"]
    assert found["site"]["Four"].notes == {"a verb."}
    assert found["site"]["Seven"].files == {"site/entries/one.ts"}
    assert found["site"]["Eight"].files == {"site/entries/one.ts", "site/entries/two.ts"}


@pytest.mark.parametrize("call", ["t(`Hi ${name}`)", 't("Hi " + name)'])
def test_a_sentence_built_from_pieces_is_refused(call):
    with pytest.raises(ValueError, match="one whole sentence"):
        list(in_script(call))


@pytest.mark.parametrize(
    ("catalogue", "gap"),
    [
        ("", "missing"),
        (ENTRY.replace("¡Hola, {name}!", ""), "missing"),
        ("#, fuzzy\n" + ENTRY, "fuzzy"),
        (ENTRY.replace("Hola, {name}", "Hola, {nombre}"), "its blanks differ"),
        (ENTRY.replace("Hola, {name}", "Hola"), "its blanks differ"),
        (ENTRY.replace("Hola, {name}", "Hola, {name} }"), "its blanks differ"),
        (ENTRY.replace("a.html", "b.html"), "used in other places"),
        (ENTRY + '\nmsgid "Gone"\nmsgstr "Ido"\n', "stale"),
    ],
)
def test_each_kind_of_gap_in_a_catalogue_is_named(tmp_path, catalogue, gap):
    path = write(tmp_path, {"site.po": catalogue}) / "site.po"
    assert [found.partition(":")[0] for found in gaps.in_catalogue(path, SENTENCES)] == [gap]


def test_a_missing_or_reshaped_lesson_is_named(tmp_path):
    lesson = "# A\n\n{{ update }}\n\n![A wave](wave.svg)\n"
    write(tmp_path, {f"{slug}/{name}": lesson for slug in "abc" for name in ("task.md", "main.py")})
    good = "\ufeff" + lesson.replace("A wave", "Una onda").replace("\n", "\r\n")
    write(tmp_path, {"a/task.es.md": good, "b/task.es.md": lesson.replace("update", "actualizar")})
    assert list(gaps.in_lessons("es", tmp_path)) == [
        "its headings, code, links or pictures differ: b/task.es.md",
        "missing: c/task.es.md",
    ]


def test_a_game_that_lacks_a_language_is_named(tmp_path):
    folder = write(tmp_path / "pong/text", {"es.json": '{"Win": "Gana"}'})
    assert list(gaps.in_game_text(folder, "es")) == []
    assert list(gaps.in_game_text(folder, "fr")) == ["missing from pong/text/fr.json: Win"]


def test_a_lesson_is_behind_from_a_change_of_its_english_until_it_is_marked(tmp_path):
    course = tmp_path / "course"
    text = write(tmp_path / "text", {"es/site.po": "", "pt/site.po": ""})

    def behind(code):
        return [gap.split()[-1] for gap in gaps.behind_the_english(text / code, course)]

    names = ["main.py", "task.md", "task.es.md", "task.pt.md"]
    write(course, {f"{slug}/{name}": "# A\n\nGo left.\n" for name in names for slug in "ab"})
    assert behind("es") == ["a", "b"]
    mark_translated.main(["a", "b"], text, course)
    write(course, {"a/task.md": "\ufeff# A \r\n\r\nGo\r\nleft."})
    assert behind("es") == behind("pt") == []
    write(course, {"b/task.md": "# A\n\nGo right.\n"})
    assert behind("es") == behind("pt") == ["b"]
    mark_translated.main(["--language", "es"], text, course)
    assert (behind("es"), behind("pt")) == ([], ["b"])


@pytest.mark.parametrize(("given", "cause"), [([], "name the lessons"), (["z"], "no lesson “z”")])
def test_marking_no_lesson_or_an_unknown_one_is_refused(capsys, given, cause):
    with pytest.raises(SystemExit):
        mark_translated.main(given)
    assert cause in capsys.readouterr().err


def test_a_games_reworded_sentence_is_named(tmp_path):
    words = '{"Level {}": "Nivel {}", "Go": "Ya", "You win": "Ganas"}'
    code = 'show(f"Level {level + 1}", "You win again")'
    write(tmp_path / "pong", {"text/es.json": words, "main.py": code, "main.html": "<b>Go</b>"})
    assert list(gaps.no_longer_said(tmp_path / "pong/text")) == [
        "not in the source of pong: You win"
    ]


def test_an_update_keeps_translations_adds_what_is_new_and_then_changes_nothing(tmp_path):
    path = write(tmp_path, {"site.po": ENTRY + '\nmsgid "Gone"\nmsgstr "Ido"\n'}) / "site.po"
    sentences = SENTENCES | {'New "one"': Use({"b.html"})}
    text = updated(read_catalogue(path), sentences)
    write(tmp_path, {"site.po": text})
    assert ENTRY in text
    assert list(gaps.in_catalogue(path, sentences)) == ['missing: New "one"']
    assert updated(read_catalogue(path), sentences) == text


def test_a_catalogue_saved_by_notepad_reads_the_same(tmp_path):
    language = spanish(tmp_path, "\ufeff" + ENTRY.replace("\n", "\r\n"))
    assert language.t("Hello, {name}!", name="Ana") == "¡Hola, Ana!"


def test_what_is_untranslated_or_fuzzy_shows_in_english(tmp_path):
    language = spanish(tmp_path, "#, fuzzy\n" + ENTRY)
    assert language.t("Hello, {name}!", name="Ana") == "Hello, Ana!"


@pytest.mark.parametrize(
    ("catalogue", "cause"),
    [
        (ENTRY.replace("Hola, {name}", "Hola, {nombre}"), "es/site.po: the blanks differ in “Hel"),
        (ENTRY + "oops\n", "site.po is damaged at line 4: oops"),
    ],
)
def test_a_bad_catalogue_stops_the_build_with_its_cause(tmp_path, catalogue, cause):
    with pytest.raises(Refusal, match=cause):
        spanish(tmp_path, catalogue)


def test_a_translation_and_its_values_stay_text_beside_markup(tmp_path):
    language = spanish(tmp_path, 'msgid "{a} {b}"\nmsgstr "<i>{b} {a}"\n')
    assert escape(language.t("{a} {b}", a="<u>", b=Markup("<br>"))) == "&lt;i&gt;<br> &lt;u&gt;"
    assert escape(language.t("{a} {b}", a="<u>", b="{a}")) == "&lt;i&gt;{a} &lt;u&gt;"
