"""A course's pages: its index, each lesson and its embed, and all of it packed for an LMS."""

import json
from pathlib import Path

from pygames.project.imports import Code
from pygames.project.kind import kind_of
from pygames.project.lesson import Lesson
from pygames.project.names import MAIN
from pygames.publish.export.scorm import scorm_zip
from pygames.publish.languages import Language
from pygames.publish.resources import Files, asset, asset_folder, bundle, manifest
from pygames.publish.site.check_tools import check_tools
from pygames.publish.site.lesson_page import LessonPage, lesson_pages
from pygames.publish.site.our_lessons import lessons
from pygames.publish.site.pages import Site
from pygames.publish.site.workbench import workbench_settings

BUNDLES = ("site.css", "site.js", "course.css", "course.js", "workbench.css", "lesson.js")


class CoursePages:
    """Adds a course to a site, in one language.

    A `packed` course has no arcade or playground around it, and its host may serve no folder's
    index by itself. `own_title` is that of a teacher's own course. `teacher` shows the answers.
    With a `set_id`, Hand in makes one file for the whole course.
    """

    def __init__(
        self,
        site: Site,
        language: Language,
        course: list[Lesson],
        *,
        packed: bool,
        teacher: bool,
        own_title: str = "",
        set_id: str = "",
    ) -> None:
        self._site, self._language, self._packed = site, language, packed
        self._tools = check_tools(site, language)
        self.pages = lesson_pages(course, language.code)
        self.pages_and_tasks = [each for page in self.pages for each in (page, *page.tasks)]
        tasks = [{"slug": page.slug, "key": page.slug} for page in self.pages_and_tasks]
        self._set = set_id and {"id": set_id, "title": own_title, "tasks": tasks}
        self._values: dict[str, object] = {
            "pages": self.pages,
            "packed": packed,
            "teacher": teacher,
            "own_title": own_title,
            "index": "index.html" if packed else "",
            "workbench_settings": workbench_settings(site),
        }

    def add_all(self) -> None:
        self.add_index("learn/")
        for page in self.pages_and_tasks:
            self.add_lesson(page, f"learn/{page.slug}/")

    def add_index(self, path: str) -> None:
        self._site.add_page(self._language, path, "course/index.html", **self._values)

    def add_lesson(self, page: LessonPage, path: str, template: str = "course/lesson.html") -> None:
        settings = page.data() | {"tools": self._tools, "kind": _kind(page.lesson)}
        if page.lesson.is_kit_game and not self._packed:
            settings["pyscript"] = page.pyscript()
        following = self.pages[page.number : page.number + 1]
        for kind in {_kind(each.lesson) for each in following} - {"kit", settings["kind"]}:
            settings["ahead"] = manifest()["kinds"][kind]["url"]
        if self._set:
            settings["set"] = self._set
        about = {"title": page.text.title, "description": page.text.summary}
        self._site.add_page(
            self._language, path, template, page=page, settings=settings, **about, **self._values
        )


def _kind(lesson: Lesson) -> str:
    return lesson.settings.kind or kind_of(Code(lesson.files.get, MAIN))


def add_course(site: Site, teacher: bool = False) -> None:
    for language in site.languages:
        course = CoursePages(site, language, [*lessons().values()], packed=False, teacher=teacher)
        course.add_all()
        for page in course.pages_and_tasks:
            course.add_lesson(page, f"embed/learn/{page.slug}/", "course/embed.html")
        listed = _listed(site, language, course.pages_and_tasks)
        site.add({"learn/lessons.json": listed}, language.prefix)


def _listed(site: Site, language: Language, pages: list[LessonPage]) -> bytes:
    """The lessons and their practice tasks, for a class page to mark hand-ins by."""
    template = site.templates.get_template("course/chapters.html")
    chapters = vars(template.make_module({"t": language.t, "own_title": ""}))["chapters"]
    rows = [
        page.data()
        | {
            "number": f"{page.number}.{page.task_number}" if page.task_number else page.number,
            "chapter": chapters[page.chapter]["heading"],
        }
        for page in pages
    ]
    return json.dumps(rows, ensure_ascii=False).encode()


def add_shared_files(site: Site) -> None:
    """What a packed course needs besides its pages."""
    site.add(asset_folder("runtime") | {"NOTICES.txt": asset("NOTICES.txt")})
    site.add({path: asset(path) for path in map(bundle, BUNDLES)})


def as_scorm(
    site: Site, course: list[Lesson], *, id: str, title: str, by_points: bool = False
) -> bytes:
    """Only a lesson with a check can be passed, so only those count toward the grade.

    Practice tasks don't count.
    """
    site.add({bundle("course-scorm.js"): asset(bundle("course-scorm.js"))})
    slugs = [lesson.slug for lesson in course if lesson.check]
    start = f"{course[0].slug}/" if len(course) == 1 else ""
    values = {"title": title, "slugs": slugs, "by_points": by_points, "start": start}
    site.add_page(site.languages[0], "", "course/scorm.html", **values)
    return scorm_zip(site.files, id=id, title=title)


def scorm_course(text: Path, teacher: bool = False) -> Files:
    site, course = Site(text), [*lessons().values()]
    add_shared_files(site)
    for language in site.languages:
        CoursePages(site, language, course, packed=True, teacher=teacher).add_all()
    title = site.languages[0].t("Learn Python by making games")
    return {"pygames-course-scorm.zip": as_scorm(site, course, id="course", title=title)}
