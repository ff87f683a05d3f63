"""Reads a lesson or a course for the command line, and builds it."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from pygames.project.archive import open_zip
from pygames.project.course import is_course, is_lesson, read_lessons, set_note
from pygames.project.disk import Folder, Watch, is_common_place
from pygames.project.errors import Refusal
from pygames.project.lesson import Lesson, with_practice
from pygames.project.names import fold
from pygames.project.tree import Files, Tree
from pygames.publish.check.syntax import check_syntax
from pygames.publish.export.icon import creature
from pygames.publish.export.offline import add_offline
from pygames.publish.read.project import as_title, slug
from pygames.publish.site import our_lessons
from pygames.publish.site.own_course import build_course

LANGUAGE = re.compile(r"[a-z]{2,3}(-\w+)?")
NO_LESSON = "--check is for a lesson, which is a folder with a task.md, or for a folder of those."


@dataclass(frozen=True)
class Course:
    """One lesson is a course too."""

    id: str
    title: str
    language: str  # that of each task.md
    lessons: list[Lesson]
    set_id: str = ""  # what its one hand-in names. A lesson by itself has none.

    @property
    def lessons_and_tasks(self) -> list[Lesson]:
        return with_practice(self.lessons)

    def pages(self) -> Files:
        return build_course(self.lessons, self.title, self.id, self.language, set_id=self.set_id)

    def site(self) -> Files:
        files = self.pages()
        pages = [name for name in files if name.endswith("index.html")]
        return add_offline(files, name=self.title, pages=pages, icon=creature(self.id))

    def scorm(self) -> Files:
        if not any(lesson.check for lesson in self.lessons):
            raise Refusal("There is no check.py, so an LMS would get no grade. Add one.")
        return build_course(
            self.lessons, self.title, self.id, self.language, scorm=True, set_id=self.set_id
        )


def read_course(given: Path, language: str, watch: Watch | None = None) -> Course | None:
    """None if the path is no lesson and no course. A lesson's task.md stands for its folder."""
    if not LANGUAGE.fullmatch(language):
        raise Refusal(f"{language} is not a language's code, such as es or pt-BR.")
    watch = watch or Watch()
    path = watch.add(given).resolve()
    if fold(path.name) == "task.md" and path.is_file():
        path = path.parent
    try:
        if path.is_file() and fold(path.suffix) == ".zip":
            with open_zip(path) as tree:
                return _course(tree, path.stem, language)
        # A lesson that was unpacked in Downloads does not make all of Downloads a course.
        folder = Folder(path, watch)
        if path.is_dir() and (is_lesson(folder) or not is_common_place(path)):
            return _course(folder, path.name, language)
    except OSError as error:
        raise Refusal(f"Can't read {error.filename or given}: {error.strerror}.") from error
    return None


def _course(tree: Tree, name: str, language: str) -> Course | None:
    if not is_lesson(tree) and not is_course(tree):
        return None

    def ours(address: str) -> Lesson | None:
        """In the course's own language alone, or the site would gain three more."""
        lesson = (our_lessons.lessons() | our_lessons.practice_tasks()).get(address)
        tasks = lesson.tasks.items() if lesson else ()
        return lesson and replace(lesson, tasks={k: v for k, v in tasks if k in ("", language)})

    lessons = read_lessons(tree, name, ours)
    title = lessons[0].task(language).title if len(lessons) == 1 else as_title(name)
    note = set_note(tree)
    set_id = note.get("id") or ("" if is_lesson(tree) else slug(name))
    return Course(slug(name), note.get("title") or title, language, lessons, set_id)


def check_course(course: Course) -> list[str]:
    """Returns warnings. A starter may be broken on purpose, so only the checks must compile."""
    lessons = course.lessons_and_tasks
    check_syntax({f"{lesson.slug}/check.py": lesson.check.encode() for lesson in lessons})
    warnings = []
    for lesson in lessons:
        if not lesson.check:
            warnings.append(f"Warning: {lesson.slug} has no check.py, so it has no Check button.")
        elif not re.search(r"\bdef test", lesson.check):
            raise Refusal(f"{lesson.slug}/check.py has no function whose name starts with test_.")
    return warnings
