"""Builds the site: the arcade, the course, the guide and the playground, in every language."""

from pathlib import Path

from pygames.publish.export.offline import add_offline
from pygames.publish.languages import TEXT
from pygames.publish.resources import Files, asset_folder, player_files
from pygames.publish.site.arcade import add_arcade
from pygames.publish.site.classroom import add_classroom
from pygames.publish.site.course import add_course, scorm_course
from pygames.publish.site.guide import add_guide
from pygames.publish.site.keeping import add_keep_lists
from pygames.publish.site.logo import LOGO
from pygames.publish.site.pages import Site
from pygames.publish.site.playground import add_playground
from pygames.publish.site.reference import add_reference


def build_site(scorm: bool = False, text: Path = TEXT, teacher: bool = False) -> Files:
    """`teacher` adds the model answers."""
    if scorm:
        return scorm_course(text, teacher)
    site = Site(text)
    site.add(player_files())
    for folder in ("runtime", "bundles", "pyscript"):
        site.add(asset_folder(folder))
    site.add({".nojekyll": b""})
    add_arcade(site)
    add_reference(site)
    add_guide(site)
    add_playground(site)
    add_course(site, teacher)
    add_classroom(site)
    add_keep_lists(site)
    pages = [
        name for name in site.pages if name.endswith("index.html") and "/embed/" not in f"/{name}"
    ]
    return add_offline(site.files, name="pygames", pages=pages, icon=LOGO)
