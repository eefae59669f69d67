"""Whatever the docs promise is in the record, so that no addition is released without a test.

Where one of these fails, add the new name to `released.py`, or a call that uses it to its test.
"""

import ast
import json
import re
from pathlib import Path

from lxml import etree

from tests.promises import released
from tests.promises.shapes import unknown_keys
from tests.promises.test_schema import ACCEPTED, FULL
from tests.support.packages import REPOSITORY

# They take a minute or more to come, and so tests/server provokes them with a clock of its own.
SLOW_TO_COME = {"expired", "time"}


def page(name: str) -> str:
    return (REPOSITORY / "docs" / name).read_text(encoding="utf-8")


def spans(text: str) -> list[str]:
    """What is written as code, outside of the blocks."""
    return re.findall(r"`([^`]+)`", re.sub(r"```.*?```", "", text, flags=re.DOTALL))


def rows(text: str) -> list[list[str]]:
    lines = re.findall(r"^\| (.*) \|$", text, re.MULTILINE)
    return [re.split(r" \| ", line) for line in lines]


def examples(text: str) -> list[dict]:
    """Each JSON object on a page. An ellipsis stands for more items, and capitals for a value."""
    written = [*spans(text), *re.findall(r"```json\n(.*?)```", text, re.DOTALL)]
    objects = (re.sub(r"(, )?…\]", "]", each) for each in written if each.startswith("{"))
    return [json.loads(re.sub(r": [A-Z]+\}", ": null}", each)) for each in objects]


def strings_in(*modules: str) -> list[str]:
    """Their strings and the names of their keyword arguments, but no docstring."""
    trees = (ast.parse(Path(__file__).with_name(f"{each}.py").read_bytes()) for each in modules)
    nodes = [node for tree in trees for node in ast.walk(tree)]
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    keywords = (node.arg for node in nodes if isinstance(node, ast.keyword))
    return [each for each in (*constants, *keywords) if isinstance(each, str)]


def words(*texts: str) -> set[str]:
    return {word for text in texts for word in re.findall(r"[\w-]+", text)}


def test_the_api():
    record = {
        **{name: set(each.__code__.co_varnames) for name, each in released.FUNCTIONS.items()},
        **{name: {*a, *b, *c} for name, (a, b, c) in released.CLASSES.items()},
        **{name: set(members) for name, members in (released.ENUMS | released.EXCEPTIONS).items()},
    }
    for name, added in released.ADDED_NAMES.items():
        record[name] = {*record.get(name, ()), *added}
    documented = {}
    for first, second, *_raises in rows(page("api.md")):
        if match := re.match(r"`(\w+)(?:\((.*)\))?", first):
            name, arguments = match.groups()
            names = spans(second) if arguments is None else re.findall(r"(?<![=\w])\w+", arguments)
            documented[name] = set(names)
    assert documented == record


def test_the_findings():
    documented = {
        cells[0].strip("`"): section.partition("\n")[0].lower().removesuffix("s")
        for section in page("findings.md").split("\n## ")[1:]
        for cells in rows(section)
        if cells[0].startswith("`")
    }
    assert documented == released.SEVERITIES


def test_each_command_is_called_with_each_of_its_flags():
    calls = [each.split() for each in strings_in("test_command_line", "client")]
    called = {(call[0], word) for call in calls for word in call}
    usages = re.findall(r"^\| `quizeditor ([a-z]+)(.*?)`", page("command-line.md"), re.MULTILINE)
    documented = {
        (command, word)
        for command, rest in usages
        for word in (command, *re.findall(r"(?<![\w-])--?[a-z][\w-]*", rest))
    }
    assert len(usages) >= 7
    assert documented - called == set()


def test_each_flag_value_and_key_of_the_command_line():
    documented = words(*spans(page("command-line.md")))
    placeholders = {word for word in documented if word.isupper() and "_" not in word}
    prose = {"python3", "packaging", "run", "py", "quizeditor", "https"}
    held = words(*strings_in("test_command_line", "client", "released"))
    assert documented - placeholders - prose - held == set()


def test_each_exit_status():
    assert [each[0] for each in rows(page("command-line.md")) if each[0].isdecimal()] == list("012")


def test_the_command_lines_json():
    for example in examples(page("command-line.md")):
        assert [] in [unknown_keys(example, shape) for shape in released.PRINTED.values()], example


def test_each_route_and_refusal():
    table = rows(page("protocol.md"))
    routes = [re.match(r"`([A-Z]+ /[^?`]*)", cells[0]) for cells in table]
    assert {each[1] for each in routes if each} == released.ROUTES.keys()
    refusals = [cells for cells in table if re.fullmatch(r"\d{3}(, \d{3})*", cells[0])]
    codes = {code: statuses for statuses, listed in refusals for code in spans(listed)}
    assert codes.keys() == released.STATUSES.keys()
    assert [code for code in codes if str(released.STATUSES[code]) not in codes[code]] == []


def shapes_for(example: dict) -> list[dict]:
    """The released shapes of which a message or an event must have one."""
    if name := example.get("event"):
        tables = (released.TABLE_EVENTS, *released.GAME_EVENTS.values())
        return [{"event": str, **each[name]} for each in tables if name in each]
    shape = {"type": str, **released.MESSAGES[example["type"]]}
    if example["type"] == "welcome":
        shape |= released.WELCOMES[example["role"]]
    if example["type"] == "state":
        shape["board"] = released.BOARDS[example["game"]]
    return [shape]


def test_each_key_that_the_server_sends():
    answers = [shape for _status, shape in released.ROUTES.values() if isinstance(shape, dict)]
    answers += [{"error": str, **each} for each in released.REFUSALS.values()]
    text = page("protocol.md")
    routes = [cells for cells in rows(text) if re.match(r"`[A-Z]+ /", cells[0])]
    cases = [(each, answers) for _route, answer in routes for each in examples(answer)]
    for example in examples(text):
        if "event" in example or example.get("type") in released.MESSAGES:
            cases.append((example, shapes_for(example)))
        elif "verdict" in example or "turn" in example:
            cases.append((example, [released.QUESTION, *released.BOARDS.values()]))
    assert len(cases) >= 23
    for example, shapes in cases:
        assert [] in [unknown_keys(example, shape) for shape in shapes], example


def test_each_word_of_the_protocol():
    text = page("protocol.md")
    blocks = re.findall(r"```json\n(.*?)```", text, re.DOTALL)
    written = " ".join([*spans(text), *blocks])
    documented = {each for each in spans(text) if re.fullmatch(r"[a-z][a-z_-]+", each)}
    documented |= {
        *re.findall(r'"(\w+)":', written),
        *re.findall(r'"(?:type|do|event|by)": "(\w+)"', written),
    }
    held = words(*strings_in("test_http", "test_websocket", "test_boards", "client", "released"))
    assert documented - held - SLOW_TO_COME - {"style"} == set()


def test_each_name_and_value_of_the_schema():
    schema = etree.parse(REPOSITORY / "schemas" / "quiz.xsd")
    paths = "//xs:element/@name | //xs:attribute/@name | //xs:enumeration/@value | //@fixed"
    names = schema.xpath(paths, namespaces={"xs": "http://www.w3.org/2001/XMLSchema"})
    accepted = " ".join(FULL.replace(old, new, 1) for old, new in ACCEPTED)
    assert [name for name in names if not re.search(rf'[< "]{name}[> ="/]', accepted)] == []
