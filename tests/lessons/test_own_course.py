"""A teacher's folders, and the pages that they become."""

import io
import posixpath
import zipfile

import pytest

from pygames.project.course import is_course, is_lesson, lessons_at
from pygames.project.disk import Folder
from pygames.project.errors import Refusal
from pygames.publish.site.lesson_text import excerpt, render_task
from pygames.publish.site.own_course import build_course
from tests.support.html import Document

SECRET = "forty_two"
LESSON = {
    "task.md": "# Stars\n\nDraw one.\n\n## Exercise\n\nFive points.\n",
    "main.py": "print('*')\n",
    "check.py": "def test_it():\n    pass\n",
    "answer/main.py": f"{SECRET} = 42\n",
}


@pytest.fixture
def write(tmp_path):
    def write(folder, files=LESSON):
        for name, text in files.items():
            (tmp_path / folder / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / folder / name).write_bytes(text.encode())
        return tmp_path / folder

    return write


@pytest.fixture
def render(write):
    def render(task, **files):
        (lesson,) = lessons_at(write("stars", LESSON | {"task.md": task} | files))
        return render_task(lesson, "en")

    return render


def test_a_course_is_in_the_order_of_its_numbers_which_are_in_no_address(write, tmp_path):
    for folder in ("10 My Loops", "2-if", "Unit 2/1_quiz", "Unit 3/1_quiz", ".old/1-a", "2048"):
        write(folder)
    assert is_course(Folder(tmp_path)) and is_lesson(Folder(tmp_path / "2-if"))
    assert not is_lesson(Folder(tmp_path))
    assert [(lesson.chapter, lesson.slug) for lesson in lessons_at(tmp_path)] == [
        ("", "if"),
        ("", "my-loops"),
        ("", "2048"),
        ("Unit 2", "unit-2-1-quiz"),
        ("Unit 3", "unit-3-1-quiz"),
    ]


def test_the_starter_is_only_what_a_student_needs(write):
    spare = ["marks.xlsx", ".env", "main_solution.py", "answers.txt", "Solutions/extra.py"]
    files = LESSON | dict.fromkeys([*spare, "words.txt"], "") | {".gitignore": "answer/"}
    files["task.md"] += "Read words.txt."
    (lesson,) = lessons_at(write("stars", files))
    assert list(lesson.files) == ["main.py", "words.txt"]
    assert lesson.answer == {"main.py": b"forty_two = 42\n", "words.txt": b"", "extra.py": b""}
    (quiz,) = lessons_at(write("stars", {"main.py": "open('answers.txt')"}))
    assert "answers.txt" in quiz.files


def test_a_lesson_with_no_starter_is_refused_by_name(write):
    with pytest.raises(Refusal, match=r"stars: A lesson needs a main\.py"):
        lessons_at(write("stars", {"task.md": "# Stars"}))


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("scorm", [False, True])
def test_a_built_course_is_whole_and_holds_no_answer(write, tmp_path, count, scorm):
    for number in range(count):
        write(f"week-{number}", LESSON | {"task.fr.md": "# Étoiles"})
    files = build_course(lessons_at(tmp_path), "<Year 8>", "y8", scorm=scorm)
    if scorm:
        with zipfile.ZipFile(io.BytesIO(files["y8-scorm.zip"])) as archive:
            files = {name: archive.read(name) for name in archive.namelist()}
    assert [name for name in files if SECRET.encode() in files[name]] == []
    pages = {name: files[name].decode() for name in files if name.endswith(".html")}
    assert "index.html" in pages
    assert any("Étoiles" in page and "Français" in page for page in pages.values())
    for name, page in pages.items():
        assert "<Year 8>" not in page and "language model" not in page
        for address in Document(files[name]).values("href", "src"):
            if path := address.partition("#")[0]:
                assert posixpath.normpath(posixpath.join(name, "..", path)) in files, name


def test_a_teachers_copy_shows_the_answer(write):
    files = build_course(lessons_at(write("stars")), "Stars", "stars", teacher=True)
    assert SECRET.encode() in files["index.html"]


def test_markdown_stays_text(render):
    text = render(
        "# <b>A</b>\n\n<script>go()</script> <img src=x onerror=go()>\n\n"
        "[a](javascript:go()) [b](JAVA&#115;cript:go()) [c](data:image/png;base64,AA)"
        "<vbscript:go>\n\n"
        "![far](https://example.org/a.png) ![also](//example.org/a.png) ![own](./My%20Art.svg)\n\n"
        '[docs][d]\n\n```no"such\n<i>\n```\n\n## Hint\n\n[d]: https://example.org/\n',
        **{"my art.svg": "<svg><script>go()</script></svg>"},
    )
    page = Document((text.lead + text.body).encode())
    assert page.values("href") == ["https://example.org/"]
    assert [source.partition(",")[0] for source in page.values("src")] == [
        "data:image/svg+xml;base64"
    ]
    assert not [*page.find("script"), *page.find("svg"), *page.find("i")]


@pytest.mark.parametrize(
    ("line", "cause"),
    [("{{ update }}", "no “update”"), ("![A](star.png)", "no picture “star.png”")],
)
def test_a_faulty_task_is_refused_with_its_name_and_the_cause(render, line, cause):
    with pytest.raises(Refusal, match=f"stars/task.md.*{cause}"):
        render(f"# Stars\n\n{line}\n")


def test_prose_takes_its_code_by_name():
    code = "A = 1\n\n\nclass B:\n    @property\n    def c(self):\n        return 2\n"
    assert excerpt(code, "A") == "A = 1"
    assert excerpt(code, "B.c") == "@property\ndef c(self):\n    return 2"
    assert excerpt(code, "c") == excerpt(code, "A.c") == ""
