"""Finds the dictionaries in a file that the teacher has downloaded, tries them, and keeps them."""

import re
import tempfile
from pathlib import Path, PurePosixPath

from quizeditor.errors import QuizError
from quizeditor.i18n import _
from quizeditor.spelling import engine
from quizeditor.spelling.worker import Worker
from quizeditor.storage.files.atomic import rename
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.files.zips import list_zip


def install(path: Path, home: Path) -> list[Path]:
    if path.suffix.lower() in (".dic", ".aff"):
        files = {
            e.name: StoredFile.at(e, e.stat()) for e in path.parent.iterdir() if e.stem == path.stem
        }
    else:
        files = list_zip(path).files
    kept = []
    for name in files:
        stem = name[:-4]
        if not name.endswith(".dic") or f"{stem}.aff" not in files:
            continue
        tag = re.match(r"[a-z]{2,3}(?:[-_][A-Z]{2})?(?![a-zA-Z])", PurePosixPath(stem).name)
        if not tag:
            continue
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
            words = Path(scratch, "words.dic")
            words.write_bytes(files[name].read(name))
            words.with_suffix(".aff").write_bytes(files[f"{stem}.aff"].read(name))
            lines = words.read_bytes().decode("latin-1").splitlines()[1:]
            sample = [
                w for line in lines if (w := line.partition("/")[0]).isascii() and w.isalpha()
            ][:500]
            worker = Worker()
            try:
                if len(worker.submit(engine.unknown, [words], sample).result()) == len(set(sample)):
                    continue
            finally:
                worker.close()
            folder = home / tag[0].replace("_", "-")
            folder.mkdir(exist_ok=True)
            for each in ("words.aff", "words.dic"):
                rename(Path(scratch, each), folder / each)
            kept.append(folder / "words.dic")
    if not kept:
        raise QuizError(_("“{name}” holds no Hunspell dictionary.").format(name=path.name))
    return kept
