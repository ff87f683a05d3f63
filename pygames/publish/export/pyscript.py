"""A game as a stock PyScript page, which takes PyScript and the kit from a site of ours."""

import re
from importlib.util import decode_source

from pygames.project.names import stage_of
from pygames.publish.read.project import Publication
from pygames.publish.resources import data_url, manifest, render

ENDS_A_SCRIPT = re.compile(r"</script|<!--", re.IGNORECASE)


def pyscript_page(project: Publication, root: str, language: str = "en") -> str:
    """`root` leads from the page to the site that holds `pyscript/`."""
    files = dict(project.files)
    code = decode_source(files.pop(project.main))
    stage = files.pop(stage_of(project.main), b"")
    # Addresses are the keys, so two files with one content need something to tell them apart.
    own = {
        data_url(files[name], f"application/octet-stream;n={number}"): f"./{name}"
        for number, name in enumerate(files)
    }
    config = {
        "interpreter": f"{root}pyscript/pyodide/pyodide.mjs",
        # "./*" unpacks the wheel. Listing it under "packages" would need micropip too.
        "files": {root + manifest()["wheel"]: "./*", **own},
    }
    return render(
        "pyscript.html",
        language=language,
        title=project.title,
        root=root,
        stage=stage.decode("utf-8-sig").strip(),
        config=config,
        code=code.rstrip("\n"),
        address=ENDS_A_SCRIPT.search(code) and data_url(code.encode(), "text/x-python"),
    )
