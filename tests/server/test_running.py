"""The server as a process: it starts, stops, and leaves nothing."""

import json
import signal
import socket
import subprocess
import sys
import urllib.request
from contextlib import contextmanager

import pytest

from quizeditor.errors import QuizError
from quizeditor.server.running import serve
from tests.server.serving import QUIZ
from tests.support.packages import zip_bytes
from tests.support.processes import TIMEOUT, environment, posix_only

PROGRAM = """from quizeditor.server.running import serve
serve("127.0.0.1", 0, announce=lambda url: print(url, flush=True), until_stdin_closes=True)"""


def call(method, url, data=None, **headers):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    request = urllib.request.Request(url, data, headers, method=method)
    with opener.open(request, timeout=TIMEOUT) as response:
        return json.load(response)


@contextmanager
def server_with_a_quiz(folder):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    variables = environment(TMPDIR=str(folder))
    with subprocess.Popen([sys.executable, "-c", PROGRAM], env=variables, **pipes) as process:
        try:
            tables = process.stdout.readline().decode().strip() + "/api/tables"
            key = call("POST", tables)["key"]
            call("PUT", f"{tables}/M1/quiz", zip_bytes(QUIZ), Authorization=f"Bearer {key}")
            yield process
        finally:
            process.kill()


def quizzes_in(folder):
    return len(list(folder.rglob("questions.pickle")))


@pytest.mark.parametrize(
    "number", [None, *(pytest.param(n, marks=posix_only) for n in (signal.SIGINT, signal.SIGTERM))]
)
def test_it_ends_cleanly_on_a_signal_or_with_its_stdin(tmp_path, number):
    with server_with_a_quiz(tmp_path) as process:
        assert quizzes_in(tmp_path) == 1
        if number:
            process.send_signal(number)
        else:
            process.stdin.close()
        assert (process.wait(TIMEOUT), process.stderr.read()) == (0, b"")
    assert list(tmp_path.iterdir()) == []


def test_the_files_of_a_killed_server_go_at_the_next_start_but_not_a_live_ones(tmp_path):
    with server_with_a_quiz(tmp_path):
        with server_with_a_quiz(tmp_path):
            pass
        assert quizzes_in(tmp_path) == 2
        with server_with_a_quiz(tmp_path):
            assert quizzes_in(tmp_path) == 2


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(QuizError, match=f"Port {port} is in use"):
            serve("127.0.0.1", port, announce=pytest.fail)


@pytest.mark.parametrize(
    ("host", "port", "url", "words"),
    [
        ("a..b", 0, "", "not an address of this computer"),
        ("127.0.0.1", 70_000, "", "from 0 to 65535"),
        ("127.0.0.1", 0, "quiz.invalid", "not a web address"),
    ],
)
def test_bad_settings_are_explained(host, port, url, words):
    with pytest.raises(QuizError, match=words):
        serve(host, port, announce=pytest.fail, public_url=url)
