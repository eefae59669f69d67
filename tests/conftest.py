import os

import pytest
from hypothesis import HealthCheck, settings

from quizeditor import i18n

os.environ["QT_QPA_PLATFORM"] = os.environ.get("QUIZEDITOR_TEST_PLATFORM", "offscreen")
os.environ["LANGUAGE"] = "en"
if os.name == "nt":
    # There the offscreen platform finds no fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.register_profile(
    "long", settings.get_profile("quick"), derandomize=False, max_examples=20_000
)
settings.load_profile(os.environ.get("QUIZEDITOR_FUZZ", "quick"))


@pytest.fixture(autouse=True)
def user_folder(tmp_path_factory, monkeypatch):
    """Each test is a new user, who speaks English."""
    folder = tmp_path_factory.mktemp("user")
    monkeypatch.setenv("QUIZEDITOR_HOME", str(folder))
    i18n.set_language("en")
    return folder


@pytest.fixture(autouse=True)
def documents(tmp_path_factory, monkeypatch):
    """No test reads or writes the real Documents."""
    folder = tmp_path_factory.mktemp("Documents")
    monkeypatch.setenv("QUIZEDITOR_DOCUMENTS", str(folder))
    return folder


@pytest.fixture(autouse=True, scope="session")
def _application(qapp):
    """Or a test that paints would start Qt without widgets, for all the tests after it."""
