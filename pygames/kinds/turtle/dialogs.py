"""Tk's dialogs, as questions in the console."""

from collections.abc import Callable
from typing import Any

from pygames.kinds.common.current import running


def askstring(title: object, prompt: object, **options: Any) -> str | None:
    default = options.get("initialvalue")
    answer = running().dialog(_question(title, prompt, "" if default is None else f"[{default}]"))
    return str(default) if answer == "" and default is not None else answer


def _question(title: object, prompt: object, note: str) -> str:
    heading = f"\x1b[1m{title}\x1b[0m\n" if title else ""
    return f"{heading}{str(prompt).rstrip()} {note}".rstrip(" ") + " "


def _asking_for(kind: Callable[[str], float]) -> Callable[..., float | None]:
    def ask(title: object, prompt: object, **options: Any) -> float | None:
        """Asks until the number is in range. The limits are shown as symbols, not words."""
        low, high = options.get("minvalue"), options.get("maxvalue")
        if low is not None or high is not None:
            prompt = f"{prompt} ({'' if low is None else low}…{'' if high is None else high})"
        while (answer := askstring(title, prompt, **options)) is not None:
            try:
                number = kind(answer)
            except ValueError:
                continue
            if (low is None or number >= low) and (high is None or number <= high):
                return number
        return None

    return ask


def _tell(title: object = "", message: object = "", **_: object) -> str:
    running().dialog(_question(title, message, "[OK]"))
    return "ok"


def _confirm(title: object = "", message: object = "", **_: object) -> bool:
    answer = running().dialog(_question(title, message, "[Y/n]"))
    return answer is not None and not answer.strip().lower().startswith("n")


SIMPLE = {"askstring": askstring, "askfloat": _asking_for(float), "askinteger": _asking_for(int)}
MESSAGES = {
    **dict.fromkeys(("showinfo", "showwarning", "showerror"), _tell),
    **dict.fromkeys(("askyesno", "askokcancel", "askretrycancel"), _confirm),
}
