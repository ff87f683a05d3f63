"""Lets a helper import a student's module as check.py itself would."""

from types import ModuleType


def import_script(name: str) -> ModuleType:
    """marking/imports.py knows this function's frame, and runs the script a statement at a time."""
    return __import__(name)
