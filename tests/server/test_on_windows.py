"""The server as a process, with stand-ins for what Windows does differently."""

import socket
import subprocess
import sys
import urllib.request
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from quizeditor.server.app import STATIC
from tests.server.proactor import GIVING_UP
from tests.support.processes import TIMEOUT, environment, linux_only, python

# Only our package is told that this is Windows: the libraries would go looking for its DLLs.
AS_ON_WINDOWS = """import sys
from unittest import mock
from quizeditor.cli import main
with mock.patch("sys.platform", "win32"):
    import quizeditor.server
"""
SERVE = """
sys.argv[1:] = ["serve", "--host", "127.0.0.1", "--port", "0", "--until-stdin-closes"]
sys.exit(main())"""
ON_THE_PROACTOR = """from tests.server import proactor
proactor.use_for_asyncio_run()"""
WITH_FEW_FILES = """import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (40, 40))"""
FETCH_A_PICTURE = """import asyncio, pathlib
from tests.server.serving import EINSTEIN, QUIZ, serving

async def fetch():
    asyncio.get_running_loop().sendfile = mock.Mock(side_effect=OSError("TransmitFile is busy."))
    async with serving(pathlib.Path(sys.argv[1])) as server:
        _table, _leader, bees, _owls = await server.game(QUIZ)
        question = (await server.throw(bees, EINSTEIN))["question"]
        print(await server.call("GET", "/" + question["picture"]["url"]))

asyncio.run(fetch())"""


@contextmanager
def server(preparation):
    command = [sys.executable, "-c", AS_ON_WINDOWS + preparation + SERVE]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, env=environment(), text=True, **pipes) as process:
        try:
            yield process, process.stdout.readline().strip()
            process.stdin.close()
            assert process.wait(TIMEOUT) == 0
            assert "Traceback" not in process.stderr.read()
        finally:
            process.kill()


def connect(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port), TIMEOUT)


def get(url):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(url, timeout=TIMEOUT) as response:
        return response.read()


def test_a_phone_that_gives_up_before_it_is_accepted_locks_nobody_out():
    with server(ON_THE_PROACTOR) as (_process, url):
        for _phone in range(3):
            with connect(url) as phone, suppress(ConnectionResetError):
                phone.sendall(GIVING_UP)
                assert phone.recv(1) == b""
            assert b"quizeditor" in get(f"{url}/api/server")


@linux_only
def test_it_accepts_again_after_it_has_run_out_of_files():
    with server(WITH_FEW_FILES) as (process, url):
        phones = [connect(url) for _phone in range(40)]
        assert any("No more connections" in line for line in process.stderr)
        for phone in phones:
            phone.close()
        assert b"quizeditor" in get(f"{url}/api/server")


def test_pages_and_scripts_do_not_wait_for_transmit_file():
    with server(ON_THE_PROACTOR) as (_process, url):
        assert get(f"{url}/player") == (STATIC / "player.html").read_bytes()
        assert get(f"{url}/static/js/dom.js") == (STATIC / "js/dom.js").read_bytes()


def test_pictures_do_not_wait_for_transmit_file(tmp_path):
    result = python(AS_ON_WINDOWS + FETCH_A_PICTURE, tmp_path)
    assert result.stdout.startswith(r"(200, b'\x89PNG"), result.stderr
