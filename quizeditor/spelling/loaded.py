"""One dictionary in Hunspell. Only a worker loads it, since that holds the interpreter's lock."""

import codecs
import re
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

# Hunspell's names of character sets that Python lacks. chunspell would take them for ASCII.
_CODECS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}
_SAMPLE_BYTES = 20_000


class LoadedDictionary:
    def __init__(self, words: Path) -> None:
        """Raises ValueError for a damaged dictionary, which Hunspell loads without complaint."""
        from hunspell import Hunspell

        rules = words.with_suffix(".aff")
        with ExitStack() as stack:
            folder = str(words.parent)
            if folder.startswith("\\\\"):  # It cannot open a path on a Windows network.
                folder = stack.enter_context(tempfile.TemporaryDirectory())
                shutil.copyfile(words, Path(folder, words.name))
                shutil.copyfile(rules, Path(folder, rules.name))
            # Only with this encoding does it open a path that Windows' code page cannot spell.
            self._hunspell = Hunspell(words.stem, folder, system_encoding="UTF-8")

        settings = rules.read_bytes()
        charset = _setting(b"SET", settings).decode("latin-1").lower() or "latin-1"
        try:
            codec = codecs.lookup(_CODECS.get(charset, charset)).name
        except LookupError as error:
            raise ValueError(error) from error
        self._hunspell._dic_encoding = codec
        # Those that its author wants tried in suggestions.
        self.letters = _setting(b"TRY", settings).decode(codec, "ignore")
        if not any(map(self.knows, _sample(words, codec))):
            raise ValueError(f"{words} knows none of its own words")

    def knows(self, word: str) -> bool:
        try:
            return "\0" not in word and bool(self._hunspell.spell(word))
        except UnicodeError:  # The dictionary's character set lacks one of its letters.
            return False

    def suggest(self, word: str) -> list[str]:
        try:
            return list(self._hunspell.suggest(word))
        except UnicodeError:
            return []


def _setting(name: bytes, settings: bytes) -> bytes:
    found = re.search(rb"(?m)^(?:\xef\xbb\xbf)?%b[ \t]+(\S+)" % name, settings)
    return found[1] if found else b""


def _sample(words: Path, codec: str) -> list[str]:
    """Entries from its middle, since it may begin with a long licence."""
    with words.open("rb") as file:
        file.seek(max(0, words.stat().st_size - _SAMPLE_BYTES) // 2)
        return re.findall(
            r"\n([^\s\d/]{2,})(?=[\s/]|$)", file.read(_SAMPLE_BYTES).decode(codec, "ignore")
        )
