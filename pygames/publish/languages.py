"""The site's languages: one for each folder of `site/text/`."""

import re
from collections.abc import Iterable
from io import StringIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po
from markupsafe import Markup, escape

from pygames.project.errors import Refusal
from pygames.publish.resources import ASSETS

TEXT = ASSETS / "site/text"
ENGLISH = "en"


def read_catalogue(path: Path) -> Catalog:
    """A file that is not there yet is an empty catalogue."""
    text = path.read_text(encoding="utf-8-sig") if path.exists() else ""
    try:
        return read_po(StringIO(text), abort_invalid=True)
    except PoFileError as error:
        raise Refusal(f"{path} is damaged at line {error.lineno + 1}: {error.line}") from error


def blanks(sentence: str) -> set[str]:
    """Each {named} blank, and any brace that is neither part of one nor doubled."""
    return set(re.findall(r"\{\{|\}\}|\{\w+\}|[{}]", sentence)) - {"{{", "}}"}


class Language:
    """A folder of text. Whatever it lacks is shown in English."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.code = folder.name
        self.prefix = "" if self.code == ENGLISH else f"{self.code}/"
        self._strings: dict[str, str] = {}
        self._users: dict[str, list[str]] = {}
        for message in read_catalogue(folder / "site.po"):
            if message.id and message.string and not message.fuzzy:
                sentence, translated = str(message.id), str(message.string)
                if blanks(translated) != blanks(sentence):
                    raise Refusal(f"{self.code}/site.po: the blanks differ in “{sentence}”.")
                self._strings[sentence] = translated
                self._users[sentence] = [name for name, _ in message.locations]

    @property
    def name(self) -> str:
        # Translators: not the word for English, but your own language's name in itself.
        return self.t("English")

    def t(self, sentence: str, /, **values: object) -> str:
        """A sentence with its blanks filled. It is plain text, unless a value is markup."""
        translated = self._strings.get(sentence, sentence)
        if any(isinstance(value, Markup) for value in values.values()):
            translated = escape(translated)
        return translated.format(**values)

    def strings(self, *users: str) -> dict[str, str]:
        """The translations that these files or folders of the project use, blanks unfilled."""
        return {
            sentence: self._strings[sentence]
            for sentence, names in self._users.items()
            if any(name.startswith(users) for name in names)
        }

    def script_strings(self, bundles: Iterable[str]) -> dict[str, str]:
        return self.strings(*(f"site/entries/{Path(name).stem}.ts" for name in bundles))


def translated_folders(text: Path) -> list[Path]:
    return sorted(path for path in text.glob("[a-z]*") if path.is_dir() and path.name != ENGLISH)


def find_languages(text: Path = TEXT) -> list[Language]:
    return [Language(folder) for folder in [text / ENGLISH, *translated_folders(text)]]
