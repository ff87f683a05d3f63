"""A teacher's own lesson or course, as a site that stands alone."""

from babel import Locale, UnknownLocaleError

from pygames.project.lesson import Lesson, with_practice
from pygames.publish.languages import ENGLISH, TEXT, Language
from pygames.publish.resources import Files
from pygames.publish.site.course import CoursePages, add_shared_files, as_scorm
from pygames.publish.site.pages import Site


class TeachersLanguage(Language):
    """Any language that a task is written in. Where the site lacks it, the buttons are English."""

    def __init__(self, code: str, is_first: bool) -> None:
        super().__init__(TEXT / code)
        self.prefix = "" if is_first else f"{code}/"

    @property
    def name(self) -> str:
        try:
            return str(Locale.parse(self.code, sep="-").display_name).capitalize()
        except (UnknownLocaleError, ValueError):
            return self.code


def build_course(
    lessons: list[Lesson],
    title: str,
    id: str,
    language: str = ENGLISH,
    scorm: bool = False,
    teacher: bool = False,
    set_id: str = "",
) -> Files:
    """`language` is that of each task.md. A lesson by itself is the site's first page."""
    folders = with_practice(lessons)
    others = sorted({code for lesson in folders for code in lesson.tasks} - {"", language})
    site = Site()
    site.languages = [TeachersLanguage(code, code == language) for code in (language, *others)]
    add_shared_files(site)
    for each in site.languages:
        course = CoursePages(
            site, each, lessons, packed=True, teacher=teacher, own_title=title, set_id=set_id
        )
        if scorm:
            course.add_all()
        elif len(folders) == 1:
            course.add_lesson(course.pages[0], "")
        else:
            course.add_all()
            course.add_index("")
    if scorm:
        return {f"{id}-scorm.zip": as_scorm(site, lessons, id=id, title=title, by_points=True)}
    return site.files | {".nojekyll": b""}
