"""Uploads: the verdict of `validate`, the limits, and no file left behind."""

import asyncio
import errno
import io
import json
import sys
from pathlib import Path

import pytest

from quizeditor.server.checking import BODY, ORDER, check_upload
from tests.server.serving import EINSTEIN, QUIZ, in_loop, serving, until
from tests.support.packages import (
    as_bytes,
    encoded,
    foreign_files,
    illustrated,
    index,
    jpeg,
    make_zip,
    noise,
    png,
    question,
    zip_bytes,
)
from tests.support.processes import quizeditor

MULTIPART = {"Content-Type": "multipart/form-data; boundary=----form"}


def as_a_browser_sends(files):
    head = '------form\r\nContent-Disposition: form-data; name="file"; filename="{}"\r\n\r\n'
    parts = (head.format(name).encode() + as_bytes(data) + b"\r\n" for name, data in files.items())
    return b"".join(parts) + b"------form--\r\n"


async def send_loose(server, table, files):
    return await server.call("PUT", "/quiz", table, MULTIPART, data=as_a_browser_sends(files))


async def in_pieces(*pieces, then=None):
    for piece in pieces:
        yield piece
    if then:
        await then.wait()


@in_loop
async def test_findings_are_those_of_validate_each_in_its_leaders_language(tmp_path):
    files = {"index.xml": illustrated("gone.png"), "../outside.png": png()}
    path = make_zip(tmp_path / "quiz.zip", files)
    async with serving(tmp_path) as server:
        first, second = await server.open(), await server.open()
        german = {**MULTIPART, "Accept-Language": "fr, de-AT;q=0.8"}
        answers = await asyncio.gather(
            server.upload(first, files, "?lang=sl"),
            server.call("PUT", "/quiz", second, german, data=as_a_browser_sends(files)),
        )
        assert (server.files(), server.hall.store.used) == ([], 0)
    for language, (status, answer) in zip(("sl", "de"), answers, strict=True):
        printed = quizeditor("validate", "--json", path, LANGUAGE=language).stdout
        assert (status, answer["findings"]) == (422, json.loads(printed)["packages"][0]["findings"])


@pytest.mark.filterwarnings("ignore::aiohttp.BadContentDispositionHeader")
@pytest.mark.parametrize(
    ("folder", "name"), [("", "čebela ß à.png"), ("Moj kviz/", "one; two; three.png")]
)
@in_loop
async def test_loose_files_arrive_whole_under_their_names(tmp_path, folder, name):
    picture = encoded(noise((600, 400)), "PNG")
    files = {"empty.txt": "", name: picture, "index.xml": illustrated(name)}
    async with serving(tmp_path) as server:
        table, _leader, bees, _owls = await server.game()
        status, answer = await send_loose(server, table, {folder + n: files[n] for n in files})
        assert (status, answer.get("questions")) == (200, 1), answer
        url = (await server.throw(bees, EINSTEIN))["question"]["picture"]["url"]
        assert await server.call("GET", f"/{url}") == (200, picture)


@in_loop
async def test_a_new_quiz_replaces_the_old_but_a_refused_one_does_not(tmp_path):
    async with serving(tmp_path) as server:
        table = await server.open()
        leader = await server.leader(table)
        assert (await send_loose(server, table, {"index.xml": index()}))[0] == 200
        _status, answer = await send_loose(server, table, {"kviz.zip": zip_bytes(foreign_files())})
        assert "foreign-dialect" in [each["code"] for each in answer["findings"]]
        kept = server.files()
        status, answer = await server.call("PUT", "/quiz", table, data=b"no zip")
        assert (status, answer["findings"][0]["code"]) == (422, "package-unreadable")
        assert (await leader.look())["quiz"]["title"] == "Stari kviz"
        assert server.files() == kept
        assert len(list(server.folder.iterdir())) == 1
        assert server.hall.store.used == sum(each.stat().st_size for each in kept if each.is_file())
        assert await server.call("DELETE", "", table) == (204, b"")
        assert (server.files(), server.hall.store.used) == ([], 0)
        assert await leader.farewell() == "closed"


@in_loop
async def test_what_is_too_large_or_broken_is_refused_and_leaves_nothing(tmp_path):
    def too_large(size, **more):
        return 413, {"error": "too-large", "max_upload_mb": 1, "size": size, **more}

    async with serving(tmp_path, upload_mb=1, upload_files=2) as server:
        table = await server.open()
        for body, known in (
            (in_pieces(bytes(2**20), b"x"), {"cut": True}),
            (io.BytesIO(bytes(2**20 + 1)), {}),
        ):
            answer = await server.call("PUT", "/quiz", table, data=body)
            assert answer == too_large(2**20 + 1, **known)
        swelling = encoded(noise((1, 1)).resize((800, 800)), "BMP")
        files = {"index.xml": illustrated("a.bmp"), "a.bmp": swelling}
        status, answer = await server.upload(table, files)
        picture, written = largest = answer["largest_files"]
        assert (picture, written["name"]) == ({"name": "a.bmp", "size": len(swelling)}, "index.xml")
        size = picture["size"] + written["size"]
        assert (status, answer) == too_large(size, largest_files=largest, unpacked=True)
        wordy = {"index.xml": index(question("word " * 7000))}
        assert await server.upload(table, wordy) == (413, {"error": "question-too-long"})
        assert await send_loose(server, table, QUIZ) == (413, {"error": "too-many-files"})
        for body in (b"no parts", as_a_browser_sends({"index.xml": index()})[:-30]):
            assert (await server.call("PUT", "/quiz", table, MULTIPART, data=body))[0] == 400
        assert (server.files(), server.hall.store.used) == ([], 0)


@in_loop
async def test_uploads_on_their_way_count_against_the_disk_and_end_with_their_table(tmp_path):
    async with serving(tmp_path, upload_mb=1, disk_mb=2) as server:
        tables, never = [await server.open() for _each in range(3)], asyncio.Event()
        bodies = [(table, in_pieces(bytes(2**20), then=never)) for table in tables[:2]]
        slow = [asyncio.create_task(server.call("PUT", "/quiz", t, data=b)) for t, b in bodies]
        await until(lambda: server.hall.store.used == 2**21)
        assert await server.upload(tables[0], QUIZ) == (409, {"error": "upload-running"})
        assert await server.upload(tables[2], QUIZ) == (507, {"error": "disk-full"})
        await server.call("DELETE", "", tables[0])
        assert await slow[0] == (404, {"error": "no-such-table"})
        slow[1].cancel()
        await until(lambda: not server.files())
        assert server.hall.store.used == 0


@in_loop
async def test_a_stalled_upload_and_an_endless_check_are_given_up(tmp_path):
    async with serving(tmp_path, stall_seconds=0.01) as server:
        body = in_pieces(b"PK", then=asyncio.Event())
        assert (await server.call("PUT", "/quiz", await server.open(), data=body))[0] == 408
    async with serving(tmp_path, check_seconds=0) as server:
        assert await server.upload(await server.open(), QUIZ) == (422, {"error": "check-failed"})
        assert server.files() == []


@in_loop
async def test_a_failed_check_is_not_taken_for_a_wrong_address(tmp_path):
    package = make_zip(tmp_path / "quiz.zip", QUIZ)
    async with serving(tmp_path, check_seconds=0) as server:
        result = await asyncio.to_thread(quizeditor, "upload", package, server.url)
    assert result.returncode == 1
    assert "The server could not check the quiz" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux tells a process's memory.")
@in_loop
async def test_a_check_that_takes_too_much_memory_is_stopped_and_says_so(tmp_path):
    # A progressive JPEG is held in memory whole as it is checked.
    photo = jpeg(size=(8000, 8000), progressive=True, subsampling=0)
    vast = {"index.xml": illustrated("a.jpg"), "a.jpg": photo}
    async with serving(tmp_path, check_mb=150) as server:
        table = await server.open()
        assert await server.upload(table, vast) == (413, {"error": "check-too-heavy"})
        assert (server.files(), server.hall.store.used) == ([], 0)
        assert (await server.upload(table, QUIZ))[0] == 200
    async with serving(tmp_path) as server:
        assert (await server.upload(await server.open(), vast))[0] == 200


def test_a_disk_that_fills_during_the_check_is_named_as_the_cause(tmp_path, monkeypatch):
    def write_to_a_full_disk(_path, _data):
        raise OSError(errno.ENOSPC, "No space left on device")

    order = {"language": "en", "files": [["quiz.zip", 0]], "most_bytes": 2**20}
    (tmp_path / ORDER).write_text(json.dumps(order), encoding="ascii")
    (tmp_path / BODY).write_bytes(zip_bytes(QUIZ))
    monkeypatch.setattr(Path, "write_bytes", write_to_a_full_disk)
    assert check_upload(tmp_path) == {"error": "disk-full"}
