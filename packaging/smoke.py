"""Unpacks the portable archive, and does a teacher's work with it. portable.py starts this."""

import asyncio
import ctypes
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp
import archives
import bundle
import pypdfium2
from environment import ROOT
from messages import reporting_failure, say
from PIL import Image
from unpacked import Program, expect, unpacked

_QUESTION, _ANSWER = "Kdo dela med, à la carte?", "čebela"
_SHEET = f"Question;Answer\n{_QUESTION};{_ANSWER}\nWie heißt H2O?;Wasser\n"
_DEMO = "examples/KVIZ_DEMO.zip"
_SHOWN_WINDOWS = ("search", "--onlyvisible", "--name", "QuizEditor")


def main(_arguments: list[str]) -> int:
    with unpacked(archives.ARCHIVE) as program:
        (program.home / "kviz č.csv").write_text(_SHEET, encoding="utf-8")
        steps = [notices, read_me, validate, pack, pictures, convert, anki, pdf, formulas]
        steps += [search, serve, window]
        # Only there can this test press keys.
        for step in [*steps, sound, spelling, moved_away] if sys.platform == "linux" else steps:
            step(program)
            say(f"ok: {step.__name__}")
    say(f"{archives.ARCHIVE.name} passed its test.")
    return 0


def notices(program: Program) -> None:
    text = (program.folder / "THIRD-PARTY-NOTICES.txt").read_text(encoding="utf-8").lower()
    expect("gnu lesser general public license" in text, "the notices lack the LGPL.")
    # A library gets its notice by being bundled, so this also finds one that was left behind.
    named = text.replace("_", "-").replace(".", "-")
    for library in bundle.libraries():
        expect(f"=\n{library} " in named, f"the notices lack {library}.")
    expect(not list(program.folder.rglob("*x265*")), "x265, which is under the GPL, was bundled.")
    expect("\npytest " not in text, "the development tools were bundled.")


def read_me(program: Program) -> None:
    text = (program.folder / "READ-ME.txt").read_text(encoding="utf-8")
    expect(text.startswith("\ufeff") and "SLOVENŠČINA" in text, "the read-me is garbled.")


def validate(program: Program) -> None:
    examples = program.folder / "examples"
    program.run("validate", "--strict", examples / "KVIZ_DEMO.zip", examples / "quiz_demo")
    broken = ("validate", examples / "broken_quiz")
    expect("answer-missing" in program.run(*broken, "--json", status=1), "a fault went unseen.")
    reports = {program.run(*broken, "--lang", code, status=1) for code in ("sl", "en", "it", "de")}
    expect(len(reports) == 4, "a translation is missing.")


def pack(program: Program) -> None:
    demo = program.folder / "examples" / "kviz_demo"
    program.run("pack", demo, "-o", "paket č.zip")
    with zipfile.ZipFile(program.home / "paket č.zip") as package:
        expect(set(package.namelist()) == {path.name for path in demo.iterdir()}, "a wrong zip.")


def pictures(program: Program) -> None:
    """Each kind has a decoder of its own, which is loaded only now."""
    shutil.copy(ROOT / "tests" / "fixtures" / "photo.heic", program.home)
    for name in ("photo.jpg", "photo.webp"):
        Image.radial_gradient("L").convert("RGB").save(program.home / name)
    kinds = ["jpg", "webp", *(["heic"] if "pi-heif" in bundle.libraries() else [])]
    rows = [f"What is on photo {kind}?;light;photo.{kind}" for kind in kinds]
    (program.home / "photos.csv").write_text("\n".join(["Question;Answer;Picture", *rows]))
    program.run("convert", "photos.csv", "photos.zip")
    program.run("validate", "photos.zip")
    questions = json.loads(program.run("show", "--json", "photos.zip"))["questions"]
    expect(sum(bool(each["image"]) for each in questions) == len(kinds), f"lost: {questions}")


def convert(program: Program) -> None:
    for ending in ("zip", "xlsx", "xml", "gift"):
        program.run("convert", "kviz č.csv", f"kviz č.{ending}")
        first = json.loads(program.run("show", "--json", f"kviz č.{ending}"))["questions"][0]
        expect((first["text"], first["answers"]) == (_QUESTION, [_ANSWER]), f"{ending}: {first}")


def search(program: Program) -> None:
    """The bundled SQLite must have FTS5."""
    found = json.loads(program.run("search", "CEBEL", "kviz č.zip", "--json"))["matches"]
    expect([each["text"] for each in found] == [_QUESTION], f"the search found {found}")


def anki(program: Program) -> None:
    """Only its reader loads zstd."""
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd

    with closing(sqlite3.connect(":memory:")) as deck:
        note = "SELECT 1 id, 1 mid, '' tags, ? flds"
        deck.execute(f"CREATE TABLE notes AS {note}", [f"{_QUESTION}\x1f{_ANSWER}"])
        with zipfile.ZipFile(program.home / "kartice č.apkg", "w") as package:
            package.writestr("collection.anki21b", zstd.compress(deck.serialize()))
    (card,) = json.loads(program.run("show", "--json", "kartice č.apkg"))["questions"]
    expect((card["text"], card["answers"]) == (_QUESTION, [_ANSWER]), f"Anki: {card}")


def pdf(program: Program) -> None:
    program.run("convert", "kviz č.csv", "kviz č.pdf")
    with closing(pypdfium2.PdfDocument((program.home / "kviz č.pdf").read_bytes())) as document:
        text = document[0].get_textpage().get_text_bounded()
    expect(_ANSWER in text, f"the PDF reads {text!r}.")
    program.run("convert", "kviz č.csv", "list č.pdf", "--layout", "worksheet")
    questions = json.loads(program.run("show", "--json", "list č.pdf"))["questions"]
    expect(any(_QUESTION in each["text"] for each in questions), f"the PDF gave {questions}.")


def formulas(program: Program) -> None:
    """Their font and tables load only now. So do the decoders of sound."""
    quizzes = [program.folder / "examples" / name for name in ("vse_vrste", "every_kind")]
    program.run("validate", "--strict", *quizzes)
    program.run("convert", quizzes[0], "formule č.pdf")
    program.run("pack", quizzes[0], "-o", "za vsak strežnik.zip", "--format-version", "1")
    program.run("validate", "za vsak strežnik.zip")


def serve(program: Program) -> None:
    """As the editor does it: with its own program, which on Windows has no console."""
    flags = ("--host", "127.0.0.1", "--port", "0", "--until-stdin-closes")
    with program.running(archives.EDITOR, "serve", *flags) as server:
        url = server.stdout.readline().strip() if server.stdout else ""
        if not url.startswith("http://127.0.0.1:"):
            expect(False, f"the server said {url!r}, then {server.communicate()}.")
        link = program.run("upload", "paket č.zip", url)
        expect("#table=" in link, f"no table was opened: {link}")
        table = link.partition("table=")[2].partition("&")[0]
        static = ROOT / "quizeditor" / "server" / "static"
        scripts = [
            f"/static/{path.relative_to(static).as_posix()}" for path in static.rglob("*.js")
        ]
        for path in ("/", "/leader", "/player", f"/api/tables/{table}/qr.svg", *scripts):
            with closing(HTTPConnection(urlsplit(url).netloc, timeout=30)) as connection:
                connection.request("GET", path)
                reply = connection.getresponse()
                expect(reply.status == 200 and reply.read(), f"{path} gave {reply.status}.")
        ending = asyncio.run(_let_computers_play(url))
        expect(ending == "won", "the computer players did not finish their game.")
        complaints = server.communicate()[1]
        expect(server.returncode == 0, f"the server ended with {server.returncode}. {complaints}")


async def _let_computers_play(url: str) -> str | None:
    """They think in processes of their own. Returns how their game ended."""
    async with aiohttp.ClientSession(url) as http:
        table = await (await http.post("/api/tables", json={"game": "ewn"})).json()
        async with http.ws_connect(f"/api/tables/{table['table']}/socket") as socket:
            await socket.send_json({"type": "hello", "key": table["key"]})
            for seat, level in enumerate(("medium", "hard")):
                player = {"seat": seat, "name": level, "computer": level}
                await socket.send_json({"type": "add", **player})
            await socket.send_json({"type": "start"})
            async for message in socket:
                state: dict[str, str | None] = message.json()
                if state.get("ending") or state.get("paused") or state["type"] == "error":
                    return state.get("ending")
    return None


def window(program: Program) -> None:
    log = program.home / "failures.log"
    with _editing(program, program.folder / _DEMO):
        expect(not log.exists(), log.read_text(encoding="utf-8") if log.exists() else "")


def sound(program: Program) -> None:
    """Only the window stores a sound as an MP3, and so loads the encoder."""
    quiz, wav = program.home / "zvok", program.home / "clip.wav"
    program.run("convert", program.folder / _DEMO, quiz)
    shutil.copy(program.folder / "examples" / "every_kind" / "clip-1.wav", wav)
    steps = {
        # The dialog opens in her home. Only the name is typed: a typed č can get lost.
        "^Choose a sound$": ("key", "ctrl+a", "type", "--args", "1", wav.name, "key", "Return"),
        "[*] .* QuizEditor$": ("key", "ctrl+s"),
        " QuizEditor$": ("key", "ctrl+shift+r"),
    }
    _press_keys(program, quiz, steps, until=lambda: any(quiz.glob("*.mp3")))
    expect(any(quiz.glob("*.mp3")), "the window stored no sound as an MP3.")


def spelling(program: Program) -> None:
    """One worker finds the typo, and another suggests the right word."""
    quiz = program.home / "črkovanje"
    question = "<question><text>Izračnuaj vsoto.</text><answer>pet</answer></question>"
    index = f'<quiz format="quizeditor/1" lang="sl"><title>Vsota</title>{question}</quiz>'
    (program.home / "typo.xml").write_text(index, encoding="utf-8")
    program.run("convert", "typo.xml", quiz)
    steps = {
        "^Check the spelling$": ("sleep", "3", "key", "Return", "sleep", "1", "key", "Escape"),
        "[*] .* QuizEditor$": ("key", "ctrl+s"),
        " QuizEditor$": ("key", "ctrl+F7"),
    }

    def is_mended() -> bool:
        return "Izračunaj vsoto." in (quiz / "index.xml").read_text(encoding="utf-8")

    _press_keys(program, quiz, steps, until=is_mended)
    expect(is_mended(), "the spelling check did not mend a typo.")


def moved_away(program: Program) -> None:
    """Printing is loaded on first use, and by then the program's folder has gone."""
    place, log = program.folder.parent, program.home / "failures.log"
    with _editing(program, program.folder / _DEMO) as (editor, screen):
        moved = place.rename(place.with_name("moved"))
        try:
            while editor.poll() is None and not (log.exists() and log.stat().st_size):
                _xdotool(screen, *_SHOWN_WINDOWS, "windowfocus")
                _xdotool(screen, "key", "ctrl+p")
                time.sleep(0.5)
        finally:
            moved.rename(place)
        expect(editor.poll() is None, f"with its folder moved, it ended with {editor.returncode}.")
    expect(b"has been moved" in log.read_bytes(), log.read_text(encoding="utf-8"))


def _press_keys(
    program: Program, quiz: Path, steps: Mapping[str, tuple[str, ...]], until: Callable[[], bool]
) -> None:
    """`steps` has keys by a pattern of a window's title. The first that is shown gets them."""
    with _editing(program, quiz) as (editor, screen):
        while editor.poll() is None and not until():
            for title, keys in steps.items():
                if shown := _xdotool(screen, "search", "--onlyvisible", "--name", title).split():
                    _xdotool(screen, "windowfocus", shown[0].decode(), "sleep", "0.3", *keys)
                    break
            time.sleep(1)


@contextmanager
def _editing(
    program: Program, quiz: Path
) -> Iterator[tuple[subprocess.Popen[str], dict[str, str]]]:
    title = json.loads(program.run("show", "--json", quiz))["title"] + " – QuizEditor"
    with _screen() as screen, program.running(archives.EDITOR, quiz, **screen) as editor:
        while editor.poll() is None and not _is_shown(title, screen):
            time.sleep(0.2)
        if editor.poll() is not None:
            expect(False, f"no window was called “{title}”. {editor.communicate()[1]}")
        yield editor, screen


@contextmanager
def _screen() -> Iterator[dict[str, str]]:
    """The variables that lead to it."""
    if sys.platform != "linux":
        yield {}
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp"]
    with subprocess.Popen([*command, "-noreset"], stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            number = xvfb.stdout.readline().strip() if xvfb.stdout else ""
            expect(number, "Xvfb did not start.")
            yield {"DISPLAY": f":{number}"}
        finally:
            xvfb.terminate()


def _is_shown(title: str, screen: dict[str, str]) -> bool:
    if sys.platform == "win32":
        return bool(ctypes.windll.user32.FindWindowW(None, title))
    if sys.platform == "darwin":
        # Reading a window's title needs the user's consent, so the editor only has to stay up.
        time.sleep(10)
        return True
    return title.encode() in _xdotool(screen, *_SHOWN_WINDOWS, "getwindowname", "%@").splitlines()


def _xdotool(screen: dict[str, str], *words: str) -> bytes:
    return subprocess.run(["xdotool", *words], env=os.environ | screen, capture_output=True).stdout


if __name__ == "__main__":
    sys.exit(reporting_failure(main))
