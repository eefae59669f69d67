from contextlib import closing

import pytest

from tests.gui.conftest import teacher  # noqa: F401 - a fixture
from tests.promises.client import Client, serving


@pytest.fixture(scope="session")
def server_url(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as (_process, url):
        yield url


@pytest.fixture
def client(server_url):
    with closing(Client(server_url)) as client:
        yield client
