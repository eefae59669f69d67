import importlib

import pytest

from tests.packaging.checkouts import ROOT, Checkout
from tests.packaging.index import Index


@pytest.fixture
def load(monkeypatch):
    """Imports a module of packaging/."""
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return importlib.import_module


@pytest.fixture
def index(tmp_path):
    return Index(tmp_path / "index")


@pytest.fixture
def fresh(tmp_path):
    return Checkout.make(tmp_path)


@pytest.fixture(scope="session")
def shared_checkout(tmp_path_factory):
    return Checkout.make(tmp_path_factory.mktemp("checkout"))


@pytest.fixture
def ready(shared_checkout):
    """A checkout that is set up. Tests share it, since a virtual environment takes seconds."""
    shared_checkout.declare()
    done = shared_checkout.run()
    assert done.returncode == 0, done.stderr
    return shared_checkout
