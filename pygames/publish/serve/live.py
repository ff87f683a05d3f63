"""Files that are built again whenever what they are made from has changed."""

import json
import threading
from abc import ABC, abstractmethod
from pathlib import Path

from pygames.project.disk import Watch
from pygames.project.errors import Refusal, visible
from pygames.publish.resources import Files

NEWS = "news.json"


class Live(ABC):
    advice: str  # what a save does

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._warnings: list[str] = []
        self._build()

    @abstractmethod
    def build(self, watch: Watch) -> tuple[Files, str, list[str]]:
        """The files, a version that changes when they do, and warnings."""

    def get(self, name: str) -> bytes | None:
        if name == NEWS or name.endswith("index.html"):
            with self._lock:
                problem = self._refresh()
            if name == NEWS:
                return json.dumps({"version": self._version, "problem": problem}).encode()
        return self._files.get(name)

    def _build(self) -> None:
        self._watch = Watch()
        self._files, self._version, warnings = self.build(self._watch)
        for warning in warnings:
            if warning not in self._warnings:
                print(visible(warning), flush=True)
        self._problem, self._warnings = "", warnings

    def _refresh(self) -> str:
        if self._watch.has_changed():
            try:
                self._build()
            except Refusal as refusal:
                self._problem = str(refusal)
        return self._problem
