"""Runs the Python that a page gives to the player's `evaluate`."""

import importlib
import json
import sys

import js

from pygames.browser.host.guard import guard
from pygames.browser.host.supervisor import Supervisor
from pygames.browser.seam.news import Answer, Fault


def evaluate(supervisor: Supervisor, main: str, tools: str, module: str) -> Answer | Fault:
    """Call `main` in a module of the folder `tools`, and then forget that folder's modules."""
    sys.path.insert(0, tools)
    try:
        result = importlib.import_module(module).main(main)
        # The tool may answer with any JSON, whose None must arrive as null.
        return {"result": js.JSON.parse(json.dumps(result))}
    except BaseException as error:
        return {"error": supervisor.report(guard.verdict or error)}
    finally:
        sys.path.remove(tools)
        for name, loaded in list(sys.modules.items()):
            if (getattr(loaded, "__file__", None) or "").startswith(f"{tools}/"):
                del sys.modules[name]
