"""What can be told from the pages' files, with no browser."""

import json
import re
from importlib import import_module

import pytest

from quizeditor.games.activity import Room
from quizeditor.games.catalogue import GAMES
from quizeditor.i18n import LANGUAGES
from quizeditor.server.app import STATIC

FOLDERS = [STATIC, *(STATIC / "games" / game for game in GAMES)]
# The codes that the pages' own requests cannot provoke get one general sentence.
UNWORDED = {"key-needed", "no-such-picture", "too-many-connections", "wrong-host", "wrong-origin"}
UNWORDED |= {"no-such-formula"}  # The page shows its plain reading.


def words_of(folder, language):
    return json.loads((folder / "words" / f"{language}.json").read_bytes())


def scripts_of(folder):
    paths = (folder / "js" if folder == STATIC else folder).rglob("*.js")
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def fields_of(entry):
    texts = entry.values() if isinstance(entry, dict) else [entry]
    return {frozenset(re.findall(r"\{(\w+)\}", text)) for text in texts}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_words_are_complete(folder, language):
    english, words = words_of(folder, "en"), words_of(folder, language)
    forms = {"one", "two", "few", "other"} if language == "sl" else {"one", "other"}
    assert words.keys() == english.keys()
    for key, entry in words.items():
        assert entry, key
        assert fields_of(entry) == fields_of(english[key]), key
        if isinstance(english[key], dict):
            assert entry.keys() == forms, key


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_what_the_scripts_say_has_words(folder):
    keys = set(re.findall(r'(?<![.\w])say\("([^"]+)"', scripts_of(folder)))
    assert keys
    assert keys - words_of(folder, "en").keys() == set()


@pytest.mark.parametrize("name", GAMES)
def test_a_game_has_words_for_its_options_and_levels(name):
    room = Room(die=None, now=None, games=[name], connected=(), url_of=None)
    offers = import_module(GAMES[name]).GAME(room, None).view("leader", ())["offers"]
    keys = {"title", "about", *(f"level.{level}" for level in offers["levels"])}
    for option, values in offers["options"].items():
        keys.add(f"option.{option}")
        keys |= {f"option.{option}.{value}{end}" for value in values for end in ("", ".about")}
    assert keys - words_of(STATIC / "games" / name, "en").keys() == set()


def test_the_refusals_of_the_server_have_words():
    paths = [*STATIC.parent.glob("*.py"), *(STATIC.parents[1] / "games").rglob("*.py")]
    source = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    codes = set(re.findall(r'Refused\("([\w-]+)"', source)) - UNWORDED
    words = words_of(STATIC, "en")
    assert "seat-taken" in codes
    # A player whose token is refused is shown the form again.
    assert {code for code in codes if f"code.{code}" not in words} <= {"wrong-token"}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_no_script_turns_text_into_markup(folder):
    sinks = r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|setHTML"
    assert re.findall(sinks, scripts_of(folder)) == []
