"""What a page with an editor fetches later: the sandbox, the debugger and the help."""

from typing import Any

from pygames.publish.export.game_json import hashed_name
from pygames.publish.resources import asset, bundle, manifest
from pygames.publish.site.pages import Site
from pygames.publish.site.reference import reference_for_editors


def workbench_settings(site: Site) -> dict[str, Any]:
    """Add the files that `workbench.html` points to, and give that template its settings."""

    def added(address: str, content: bytes | None = None) -> dict[str, Any]:
        content = asset(address) if content is None else content
        site.add({address: content})
        return {"url": address, "size": len(content)}

    def pack(name: str) -> dict[str, Any]:
        return added(manifest()[name]["url"])

    kinds = {name: added(part["url"]) for name, part in manifest()["kinds"].items()}
    for name in ("feedback.js", "history.js", "opening.js"):  # the template has their addresses
        added(bundle(name))
    reference = reference_for_editors()
    return {
        "needs": manifest()["runtime"]
        | {"script": added(bundle("sandbox.js")), "reader": pack("reader"), "kinds": kinds},
        "debugger": {"panel": added(bundle("debugger.js"))["url"], "pack": pack("debugger")},
        "assist": {
            "script": added(bundle("assist.js"))["url"],
            "reference": added(hashed_name("bundles/reference.json", reference), reference),
            "analyser": {"worker": added(bundle("analyser-worker.js")), "pack": pack("analyser")},
        },
    }
