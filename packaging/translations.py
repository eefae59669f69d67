"""Brings the catalogues up to date with the source, compiles them, and lists what they lack."""

import argparse
import ast
import io
import json
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from string import Formatter

import PySide6
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "quizeditor"
QT_WORDS = PACKAGE / "locale" / "sl" / "qtbase_sl.ts"
PLURAL_FORMS = {
    "sl": "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);",
    "it": "nplurals=2; plural=(n != 1);",
    "de": "nplurals=2; plural=(n != 1);",
}
# Each function that marks texts, and how many of its arguments are texts.
_MARKERS = {"_": 1, "N_": 1, "ngettext": 2, "counted": 2}

Words = str | Sequence[str]


class _UndatedCatalog(Catalog):
    """With no dates or tool versions, the same words always make the same bytes."""

    @property
    def num_plurals(self) -> int:
        # Babel would give Italian a third form, for millions.
        return int(PLURAL_FORMS[str(self.locale)].split(";")[0].removeprefix("nplurals="))

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Project-Id-Version", "QuizEditor"),
            ("Language", str(self.locale)),
            ("Plural-Forms", PLURAL_FORMS[str(self.locale)]),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit"),
        ]

    @mime_headers.setter
    def mime_headers(self, headers: object) -> None:
        raise AttributeError("the headers are fixed")


def source_texts(package: Path = PACKAGE) -> dict[str, str | None]:
    """Each marked text, with its plural if it has one."""
    texts: dict[str, str | None] = {}
    for path in package.rglob("*.py"):
        for text, *plural in _marked(ast.parse(path.read_bytes(), path)):
            texts[text] = plural[0] if plural else texts.get(text)
    return dict(sorted(texts.items()))


def _marked(tree: ast.AST) -> Iterator[list[str]]:
    # Babel's own extractor misses calls inside f-strings on Python 3.11.
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
            arguments = node.args[: _MARKERS.get(name, 0)]
            texts = [str(each.value) for each in arguments if isinstance(each, ast.Constant)]
            if texts and len(texts) == len(arguments):
                yield texts


def po_path(code: str) -> Path:
    return PACKAGE / "locale" / code / "LC_MESSAGES" / "quizeditor.po"


def read(code: str) -> Catalog:
    with po_path(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def listed(words: Words | None) -> list[str]:
    return [words or ""] if words is None or isinstance(words, str) else list(words)


def updated(code: str, texts: Mapping[str, str | None], given: Mapping[str, Words]) -> Catalog:
    """Exactly `texts`, in the `given` words or else in those that they have already."""
    old = read(code)
    comment = "# QuizEditor's texts. The translations are model-made."
    catalog = _UndatedCatalog(locale=code, header_comment=comment, fuzzy=False)
    for text, plural in texts.items():
        key = (text, plural) if plural else text
        kept = old.get(text)
        is_current = kept is not None and not kept.fuzzy and listed(kept.id) == listed(key)
        words = listed(given.get(text, kept.string if kept and is_current else ""))
        forms = catalog.num_plurals if plural else 1
        if any(words) and len(words) != forms:
            raise ValueError(f"{code}: “{text}” needs {forms} form(s), but has {len(words)}")
        words = words if any(words) else [""] * forms
        message = catalog.add(key, tuple(words) if plural else words[0])
        message.flags.clear()
        if any(words) and (fault := fault_of(message)):
            raise ValueError(f"{code}: “{text}” {fault}")
    return catalog


def fault_of(message: Message) -> str:
    """What would make a translation fail, or lose a value, when it is filled in."""
    wanted = [_fields(text) for text in listed(message.id)]
    for words in listed(message.string):
        if not words:
            return "is untranslated"
        if _fields(words) not in wanted:
            return f"has other fields than “{words}”"
    return ""


def _fields(text: str) -> set[str]:
    named = {name for _text, name, _spec, _conversion in Formatter().parse(text) if name}
    # argparse's texts use the % kind.
    return named | set(re.findall(r"%(?:\(\w+\))?[sr]", text))


def as_po(catalog: Catalog) -> bytes:
    file = io.BytesIO()
    write_po(file, catalog, width=0, no_location=True)
    return file.getvalue().rstrip() + b"\n"


def as_mo(catalog: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def _compile_qt_words() -> None:
    lrelease = Path(PySide6.__file__).with_name("lrelease")
    subprocess.run([lrelease, "-silent", QT_WORDS], check=True)


def _read_fill(path: Path | None, texts: Mapping[str, object]) -> dict[str, dict[str, Words]]:
    fill = json.loads(path.read_bytes()) if path else {}
    for text in fill.keys() - texts.keys():
        print(f"Not in the source, so left out: “{text}”", file=sys.stderr)
    return {
        code: {text: words[code] for text, words in fill.items() if code in words}
        for code in PLURAL_FORMS
    }


def _untranslated(catalogs: Mapping[str, Catalog]) -> dict[str, dict[str, Words]]:
    """In the shape that --fill reads."""
    missing: dict[str, dict[str, Words]] = {}
    for code, catalog in catalogs.items():
        for message in catalog:
            if message.id and not any(listed(message.string)):
                missing.setdefault(listed(message.id)[0], {})[code] = message.string or ""
    return missing


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--fill",
        type=Path,
        metavar="FILE.json",
        help='translations to enter: {"text": {"sl": "…", "it": "…", "de": "…"}}',
    )
    path = parser.parse_args().fill
    texts = source_texts()
    try:
        given = _read_fill(path, texts)
        catalogs = {code: updated(code, texts, given[code]) for code in PLURAL_FORMS}
    except (OSError, ValueError) as error:
        parser.exit(2, f"Nothing was written. {error}\n")
    for code, catalog in catalogs.items():
        po_path(code).write_bytes(as_po(catalog))
        po_path(code).with_suffix(".mo").write_bytes(as_mo(catalog))
    _compile_qt_words()
    if missing := _untranslated(catalogs):
        sys.stdout.buffer.write(json.dumps(missing, ensure_ascii=False, indent=1).encode() + b"\n")
    print(f"{len(texts)} texts, {len(missing)} untranslated.", file=sys.stderr)
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
