"""Runs in Pyodide under Node: finds the standard modules that the kit needs, and compiles them."""

import importlib
import json
import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

MAJOR, MINOR = sys.version_info[:2]
LIBRARY = f"/lib/python{MAJOR}.{MINOR}"
STOCK = f"/lib/python{MAJOR}{MINOR}.zip"
START = "sitecustomize.py"


def _without_types(kind: Any) -> list[Any]:
    """A class's body, without the annotations and stubs that nothing reads as it runs."""
    import ast

    bases = {getattr(base, "id", "") for base in kind.bases}
    if kind.decorator_list or "NamedTuple" in bases:  # a dataclass's annotations are its fields
        return list(kind.body)
    body: list[Any] = []
    for each in kind.body:
        if isinstance(each, ast.AnnAssign):
            if each.value:
                body.append(ast.copy_location(ast.Assign([each.target], each.value), each))
        elif not ("Protocol" in bases and _is_stub(each)):
            body.append(each)
    return body or [ast.copy_location(ast.Pass(), kind)]


def _is_stub(node: Any) -> bool:
    """Whether it is a function with only a docstring or `...` in it."""
    import ast

    return isinstance(node, ast.FunctionDef) and all(
        isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant) for each in node.body
    )


def lean(source: bytes, is_ours: bool) -> Any:
    """The code without what only a traceback's carets and a type checker use."""
    import ast  # only now, or it would be counted among the modules that Python starts with

    tree = ast.parse(source)
    node: Any
    for node in ast.walk(tree):
        if hasattr(node, "col_offset"):
            node.col_offset = node.end_col_offset = -1
        # Python keeps each function's annotations as one more function.
        if is_ours and isinstance(node, ast.arg):
            node.annotation = None
        elif is_ours and isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif is_ours and isinstance(node, ast.ClassDef):
            node.body = _without_types(node)
    return tree


def pyc(name: str, source: bytes) -> bytes:
    tree = lean(source, is_ours=name.startswith("pygames/"))
    code = compile(tree, f"{LIBRARY}/{name}", "exec", dont_inherit=True, optimize=2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def imported(frozen: bool = False) -> set[str]:
    """The files of the standard modules in use. A frozen one is inside CPython, and needs none."""
    files = (
        getattr(module, "__file__", None) or ""
        for module in sys.modules.values()
        if (getattr(module.__spec__, "origin", None) == "frozen") == frozen
    )
    return {file.removeprefix(f"{STOCK}/") for file in files if file.startswith(STOCK)}


def precompile(kit: str, imports: list[str]) -> str:
    """`core` is what Python needs to start. `kit` is ours, and the modules that only we need."""
    first = imported()
    for name in imports:
        importlib.import_module(name)
    later, frozen = imported() - first, sorted(imported(frozen=True))
    # Imported only now, or they would be counted.
    import base64
    import zipfile

    def compiled(sources: dict[str, bytes]) -> dict[str, str]:
        return {
            name: base64.b64encode(pyc(name, sources[name])).decode() for name in sorted(sources)
        }

    ours = {str(path.relative_to(kit)): path.read_bytes() for path in Path(kit).rglob("*.py")}
    with zipfile.ZipFile(STOCK) as stock:
        core = {name: stock.read(name) for name in first} | {START: ours.pop(START)}
        ours |= {name: stock.read(name) for name in later}
    parts = {"core": compiled(core), "kit": compiled(ours)}
    return json.dumps(parts | {"builtin": sys.builtin_module_names, "frozen": frozen})
