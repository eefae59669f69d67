"""A refused upload: what the server answers, and what the editor and the command line then say."""

import asyncio
import io
import random
import ssl
import sys
from contextlib import asynccontextmanager

import pytest
from aiohttp import web

from quizeditor.jobs.uploading import open_table
from quizeditor.server.addresses import Site
from quizeditor.server.app import make_app
from quizeditor.storage.opening import open_package
from tests.server.serving import QUIZ, in_loop, serving
from tests.support.packages import illustrated, index, make_folder, png, question
from tests.support.processes import quizeditor

INDEX = ('name="file"; filename="index.xml"', index().encode())
LONG_BOUNDARY = "----" + "b" * 40
HEAVY = {
    "index.xml": illustrated("luna.png"),
    "luna.png": png() + random.Random(1).randbytes(2**20),
}


def form(*parts, boundary="b"):
    head = f"--{boundary}\r\nContent-Disposition: form-data; {{}}\r\n\r\n"
    body = b"".join(head.format(about).encode() + data + b"\r\n" for about, data in parts)
    return f"multipart/form-data; boundary={boundary}", body + f"--{boundary}--\r\n".encode()


async def send(server, table, kind, body):
    return await server.call("PUT", "/quiz", table, {"Content-Type": kind}, data=io.BytesIO(body))


async def upload(tmp_path, files, url, **variables):
    folder = make_folder(tmp_path / "quiz", files)
    result = await asyncio.to_thread(quizeditor, "upload", folder, url, **variables)
    return result.returncode, " ".join(result.stderr.split())


@asynccontextmanager
async def listening(app, context=None):
    runner = web.AppRunner(app)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=context).start()
    try:
        yield f"{'https' if context else 'http'}://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


MALFORMED = {
    "a long charset": form(('name="_charset_"', b"x" * 100), INDEX),
    "and a long boundary": form(('name="_charset_"', b"x" * 100), INDEX, boundary=LONG_BOUNDARY),
    "a charset that is no text": form(('name="_charset_"', b"\xff\xfe"), INDEX),
    "a name in two forms": form(("filename*=a; filename*0=b", b"")),
    "a name in no encoding": form(("filename*=undefined''a%ff", b"")),
    "a long header": form((f'filename="{"a" * 9000}"', b"")),
    "no boundary": ("multipart/form-data", form(INDEX)[1]),
    "too long a boundary": form(INDEX, boundary="b" * 71),
    "a form in a form": form(('name="a"\r\nContent-Type: multipart/mixed', b"")),
}


@pytest.mark.filterwarnings("ignore::aiohttp.BadContentDispositionHeader")
@pytest.mark.filterwarnings("ignore::aiohttp.BadContentDispositionParam")
@pytest.mark.parametrize("fault", MALFORMED)
@in_loop
async def test_a_malformed_form_is_the_senders_fault(tmp_path, fault):
    async with serving(tmp_path) as server:
        answer = await send(server, await server.open(), *MALFORMED[fault])
        assert answer == (400, {"error": "bad-request"})
        assert (server.files(), server.hall.store.used) == ([], 0)


@pytest.mark.filterwarnings("ignore::aiohttp.BadContentDispositionHeader")
@pytest.mark.filterwarnings("ignore::aiohttp.BadContentDispositionParam")
@in_loop
async def test_no_jumble_of_a_forms_parts_is_the_servers_fault(tmp_path):
    dice = random.Random(1)
    names = ('name="_charset_"', "name", "filename", "filename*", "filename*1", "filename*0*")
    values = ("", "=", '="a', "=''", "=x''%ff", "=idna''%00", "=utf-16''a", "=\\", '=""', "\r\n:")
    async with serving(tmp_path, upload_files=0) as server:  # So none is ever checked.
        table = await server.open()
        for _form in range(300):
            about = "; ".join(dice.choice(names) + dice.choice(values) for _each in "abc")
            kind, body = form((about, dice.randbytes(dice.randrange(60))), INDEX)
            status, answer = await send(server, table, kind, body[: dice.randrange(20, 400)])
            assert (status, answer["error"]) in ((400, "bad-request"), (413, "too-many-files"))


@in_loop
async def test_the_server_names_the_files_that_arrived_before_the_limit(tmp_path):
    sizes = {"small.png": 100_000, "large.png": 500_000, "last.png": 450_000}
    kind, body = form(*((f'filename="{name}"', bytes(size)) for name, size in sizes.items()))
    async with serving(tmp_path, upload_mb=1) as server:
        status, answer = await send(server, await server.open(), kind, body)
    assert (status, answer["size"], answer["cut"]) == (413, len(body), True)
    assert answer["largest_files"][0] == {"name": "large.png", "size": 500_000}
    assert [each["name"] for each in answer["largest_files"][1:]] == ["last.png", "small.png"]


@in_loop
async def test_the_size_the_limit_and_the_largest_files_are_told(tmp_path):
    async with serving(tmp_path, upload_mb=1) as server:
        status, said = await upload(tmp_path, HEAVY, server.url)
        assert server.hall.tables == {}
    assert status == 1
    assert "takes up to 1 MB. Your quiz takes 1.1 MB." in said
    assert "Largest files: • luna.png (1.0 MB) • index.xml (1 kB)" in said


@in_loop
async def test_a_zip_that_only_fits_while_packed_is_measured_unpacked(tmp_path):
    many = index(*(question(f"{number}?") for number in range(9000)))
    async with serving(tmp_path, upload_mb=1) as server:
        _status, said = await upload(tmp_path, {"index.xml": many}, server.url)
    assert "takes up to 1 MB. Unpacked, your quiz takes 1.2 MB." in said
    assert "• index.xml" in said


@in_loop
async def test_a_proxys_own_limit_is_not_taken_for_the_servers(tmp_path):
    @web.middleware
    async def proxy(request, handler):
        if request.method != "PUT":
            return await handler(request)
        await request.release()
        return web.Response(status=413, text="<html>Too large</html>")

    async with serving(tmp_path) as server:
        app = make_app(server.hall, Site())
        app.middlewares.insert(0, proxy)
        async with listening(app) as url:
            _status, said = await upload(tmp_path, HEAVY, url)
    assert "does not tell its limit. Your quiz takes 1.1 MB." in said
    assert "• luna.png" in said


@asynccontextmanager
async def serving_https(tmp_path, certified):
    """Its authority's certificate is in `authority.pem`."""
    authority = pytest.importorskip("trustme").CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(certified).configure_cert(context)
    async with (
        serving(tmp_path) as server,
        listening(make_app(server.hall, Site()), context) as url,
    ):
        yield server, url


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a test cannot add to the store.")
@pytest.mark.parametrize(("certified", "status"), [("127.0.0.1", 0), ("other.test", 1)])
@in_loop
async def test_https_needs_a_certificate_for_its_own_address(tmp_path, certified, status):
    async with serving_https(tmp_path, certified) as (server, url):
        result = await upload(tmp_path, QUIZ, url, SSL_CERT_FILE=str(tmp_path / "authority.pem"))
        assert result[0] == status, result[1]
        assert [len(table.quiz) for table in server.hall.tables.values()] == [1] * (not status)


@in_loop
async def test_https_trusts_what_the_system_does_though_python_has_no_roots(tmp_path, monkeypatch):
    """As on macOS. The system's store is a stand-in."""

    def system_store(protocol):
        context = ssl.SSLContext(protocol)
        context.load_verify_locations(tmp_path / "authority.pem")
        return context

    monkeypatch.setattr("truststore.SSLContext", system_store)
    snapshot = open_package(make_folder(tmp_path / "quiz", QUIZ)).snapshot
    async with serving_https(tmp_path, "127.0.0.1") as (server, url):
        table = await asyncio.to_thread(open_table, url, snapshot)
        assert len(server.hall.tables[table.name].quiz) == 1


@in_loop
async def test_nothing_is_sent_to_a_server_whose_certificate_is_not_trusted(tmp_path):
    async with serving_https(tmp_path, "127.0.0.1") as (server, url):
        status, said = await upload(tmp_path, QUIZ, url)
        assert (status, server.hall.tables) == (1, {})
    assert f"does not trust the certificate of {url}" in said


@in_loop
async def test_a_server_without_https_is_not_blamed_for_a_certificate(tmp_path):
    async with serving(tmp_path) as server:
        _status, said = await upload(tmp_path, QUIZ, server.url.replace("http:", "https:"))
    assert "No secure connection" in said
