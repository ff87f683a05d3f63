"""Plain advice for the errors that Python itself raises."""

import builtins
import linecache
import math
import random
import re
import sys
import traceback
from dataclasses import FrozenInstanceError
from types import FrameType

from pygames.engine.diagnostics.freezes import no_threads
from pygames.engine.diagnostics.other_kits import advice_on_field
from pygames.engine.errors import Message, did_you_mean, nearest
from pygames.engine.game import Game
from pygames.engine.loading.program import Program
from pygames.engine.media.assets import files_in
from pygames.engine.scene import Scene
from pygames.engine.sprite import Sprite

# Modules that need a desktop's window, processes or terminal.
DESKTOP_ONLY = frozenset(
    {"pygame", "pgzrun", "pgzero", "pyxel", "arcade", "pyglet", "turtle", "tkinter", "curses"}
    | {"winsound", "msvcrt", "readline", "pwd", "grp", "_multiprocessing", "venv"}
)
KIT_NAMES = (
    "Button",
    "Circle",
    "Game",
    "Rect",
    "Scene",
    "Screen",
    "Sheet",
    "Sound",
    "Sprite",
    "Text",
    "TileMap",
    "Tune",
    "read_levels",
    "run",
)


def hint_for(error: BaseException, program: Program) -> Message | None:
    if hint := _namesake_hint(error, program):
        return hint
    match error:
        case SyntaxError():
            return _syntax_hint(error)
        case UnboundLocalError():
            return _unbound_hint(error)
        case NameError(name=str(name)):
            return _name_hint(error, name)
        case FrozenInstanceError():
            return Message('A look never changes. Give the sprite a new one: look = Text("Hi").')
        case AttributeError():
            return _attribute_hint(error)
        case ModuleNotFoundError(name=str(name)):
            return _module_hint(name, program)
        case ImportError(name="pygames"):
            return did_you_mean(re.findall(r"'(\w+)'", str(error))[0], KIT_NAMES)
        case FileNotFoundError(filename=str(name)):
            return did_you_mean(name.replace("\\", "/"), files_in(program.assets.folder))
        case SystemExit():
            return Message("To end a game, call game.win() or game.lose().")
        case RecursionError():
            return Message("A function calls itself again and again, and never stops.")
        case RuntimeError() if "new thread" in str(error):
            return no_threads().hint
        case TypeError() if str(error).endswith("object is not callable"):
            return Message("A value has the same name as a function, and hides it. Rename one.")
        case ZeroDivisionError():
            return Message("Check that the number is not 0 before you divide by it.")
        case TypeError() if "positional argument" in str(error):
            return _arguments_hint(str(error))
        case TypeError() if "concatenate str" in str(error) or "'int' and 'str'" in str(error):
            return Message('To join text and a number, write f"Score: {{score}}".')
    return None


def _namesake_hint(error: BaseException, program: Program) -> Message | None:
    """For a file like `random.py`, which hides Python's module or is hidden by it."""
    if not isinstance(error, ImportError | AttributeError):
        return None
    found = re.search(r"(?:module|from) '(\w+)'", str(error))
    if (
        found
        and found[1] in sys.stdlib_module_names
        and (program.main.parent / f"{found[1]}.py").exists()
    ):
        return Message(
            "Your file {file} has the name of one of Python's own modules. Rename it.",
            file=f"{found[1]}.py",
        )
    return None


def _syntax_hint(error: SyntaxError) -> Message | None:
    if re.search("[“”‘’„«»]", error.msg) or (
        "unterminated" in error.msg and re.search("[“”‘’]", error.text or "")
    ):
        return Message("Python needs straight quotes, \" or '. Retype the curly ones.")
    if re.search("[×÷−–—]", error.msg):
        return Message("Python writes * to multiply, / to divide and - to subtract.")
    if "non-printable" in error.msg:
        return Message("This line has an invisible character, often from pasting. Retype it.")
    if isinstance(error, IndentationError):
        return Message("Lines that belong together start with the same number of spaces.")
    if "expected ':'" in error.msg:
        return Message("A line with def, class, if, else, for or while ends with a colon.")
    if "never closed" in error.msg or "unterminated" in error.msg:
        return Message("Every bracket and quote that opens must also close.")
    return None


def _last_frame(error: BaseException) -> FrameType:
    return list(traceback.walk_tb(error.__traceback__))[-1][0]


def _unbound_hint(error: UnboundLocalError) -> Message | None:
    name, frame = re.findall(r"'(\w+)'", str(error))[0], _last_frame(error)
    if name in frame.f_globals:
        return Message(
            "To change “{name}” inside a function, make “global {name}” its first line.", name=name
        )
    return _owner_hint(name, frame) or Message("Give “{name}” a value first.", name=name)


def _owner_hint(name: str, frame: FrameType) -> Message | None:
    """For a name that is there, but on `self`, on the game or on its input."""
    me = frame.f_locals.get("self")
    owners = {"self": me} if me is not None else {}
    games = {key: value for key, value in frame.f_globals.items() if isinstance(value, Game)}
    if isinstance(me, Sprite | Scene) and "game" in vars(me):
        games = {"self.game": me.game}
    elif isinstance(me, Game):
        games = {"self": me}
    owners |= games | {f"{key}.input": game.input for key, game in games.items()}
    found = next((key for key, owner in owners.items() if name in dir(owner)), None)
    return Message("Did you mean “{name}”?", name=f"{found}.{name}") if found else None


def _name_hint(error: NameError, name: str) -> Message | None:
    frame = _last_frame(error)
    if name in KIT_NAMES:
        return Message("Add this at the top: {line}", line=f"from pygames import {name}")
    if name in sys.stdlib_module_names:
        return Message("Add this at the top: {line}", line=f"import {name}")
    if hint := _owner_hint(name, frame):
        return hint
    kind = frame.f_globals.get(name.title())
    if isinstance(kind, type) and issubclass(kind, Sprite) and f"{name}(" not in _line(frame):
        return Message(
            "“{kind}” is the class. To reach each one, write: for {name} in game.all({kind}):",
            kind=kind.__name__,
            name=name,
        )
    for module in (math, random):
        if name in dir(module) and len(name) > 1:
            line = f"from {module.__name__} import {name}"
            return Message("Add this at the top: {line}", line=line)
    found = nearest(name, [*frame.f_locals, *frame.f_globals], 0.7) or nearest(
        name, vars(builtins), 0.7
    )
    return Message("Did you mean “{name}”?", name=found) if found else None


def _line(frame: FrameType) -> str:
    return linecache.getline(frame.f_code.co_filename, frame.f_lineno)


def _attribute_hint(error: AttributeError) -> Message | None:
    if found := re.match(r"property '(\w+)' of .* has no setter", str(error)):
        return Message("The kit looks after “{name}”. Give yours another name.", name=found[1])
    if error.name is None:
        return None
    if error.obj is None:
        return Message("The value before the dot is None. Did a function forget to return?")
    if isinstance(error.obj, Sprite | Scene | Game):
        hint = advice_on_field(error.obj, error.name) or _owner_hint(error.name, _last_frame(error))
        if hint:
            return hint
    return did_you_mean(error.name, (name for name in dir(error.obj) if name[0] != "_"))


def _module_hint(name: str, program: Program) -> Message:
    if name.partition(".")[0] in DESKTOP_ONLY:
        return Message("“{name}” needs a desktop, so it can't work in a browser.", name=name)
    own = [path.stem for path in program.main.parent.glob("*.py")]
    known = [*own, "pygames", "random", "math", "time", "json", "statistics", "collections"]
    return did_you_mean(name, known) or Message(
        "A game can import Python's own modules, and pure-Python ones in its folder."
    )


def _arguments_hint(text: str) -> Message | None:
    if text.startswith(("Sprite.__init__", "Game.__init__")):
        return Message('Give each setting by its name: Sprite("😄", x=100, y=50).')
    if text.endswith("argument: 'self'"):
        return Message("The name before the dot is a class. Use one of its objects there.")
    if re.match(r"[\w.<>]+\.\w+\(\) takes 0 ", text):
        return Message("A method's first parameter is self.")
    return None
