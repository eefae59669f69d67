"""The commands and their flags."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from quizeditor import __version__, i18n
from quizeditor.cli.terminal import Refusal, Status
from quizeditor.games.catalogue import DEFAULT_GAME, GAMES
from quizeditor.i18n import _, ngettext
from quizeditor.render.pages import LAYOUTS, PAPERS

COMMANDS = ("validate", "pack", "show", "repair", "convert", "search", "serve", "upload")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        self.exit(Status.WRONG_CALL, f"{self.prog}: {message}\n")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Also sets the language, first of all, so that help and complaints are in it."""
    # argparse asks the process-wide gettext for its own words; ours must follow --lang.
    vars(argparse).update(_=_, ngettext=ngettext)
    common = _common_flags()
    known, rest = common.parse_known_args(argv)
    lang = getattr(known, "lang", None)
    if lang:
        i18n.set_language(lang)
    first = rest[0] if rest else ""
    # Before there was such a command, that opened a quiz's folder named "search".
    is_path = rest == ["search"] and Path(first).exists()
    if first in (*COMMANDS, "-h", "--help", "--version") and not is_path:
        arguments = _commands(first).parse_args(rest)
    elif first == "--check-upload" and len(rest) == 2:
        arguments = argparse.Namespace(command="check_upload", folder=rest[1])
    else:
        _refuse_misspelt_command(first)
        arguments = _editor().parse_args(rest)
    arguments.lang = lang
    return arguments


def _common_flags() -> _Parser:
    parser = _Parser(prog="quizeditor", add_help=False, allow_abbrev=False)
    parser.add_argument(
        "--lang",
        choices=list(i18n.LANGUAGES),
        default=argparse.SUPPRESS,
        help=_("the language of messages; by default the system's"),
    )
    return parser


def _refuse_misspelt_command(word: str) -> None:
    from difflib import get_close_matches

    if (close := get_close_matches(word, COMMANDS, 1)) and not Path(word).exists():
        text = _("“{word}” is neither a command nor a path. Did you mean “{command}”?")
        raise Refusal(text.format(word=word, command=close[0]))


def _editor() -> argparse.ArgumentParser:
    parser = _Parser(prog="quizeditor", parents=[_common_flags()])
    parser.add_argument("path", nargs="?", metavar="PATH")
    parser.set_defaults(command="edit")
    return parser


def _commands(called: str) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="quizeditor",
        usage="quizeditor [PATH]\n       quizeditor COMMAND ...",
        description=_("With no command, opens the editor: on a folder, an index.xml or a zip."),
        epilog=_("Exit status: 0 done; 1 the input has errors; 2 a wrong call or no such path."),
        parents=[_common_flags()],
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"QuizEditor {__version__}",
        help=_("show the version and exit"),
    )
    commands = parser.add_subparsers(
        dest="command", title=_("commands"), metavar="COMMAND", prog="quizeditor", required=True
    )

    def add(
        name: str, summary: str, paths: str | None = None, what: str = ""
    ) -> argparse.ArgumentParser:
        command = commands.add_parser(
            name, help=summary, description=summary, parents=[_common_flags()]
        )
        help_ = what or _("a quiz folder, its index.xml, or a zip")
        command.add_argument("path", nargs=paths, metavar="PATH", help=help_)
        return command

    validate = add("validate", _("check packages and explain what is wrong"), "+")
    _add_json(validate)
    _add_strict(validate)

    pack = add("pack", _("check a quiz, then write the zip to upload"))
    _add_output(pack, "OUT.zip", _("the zip to write"))
    _add_strict(pack)
    _add_format_version(pack)

    anything = _("a quiz, a sheet, a Word document, a text or a Moodle file")
    show = add("show", _("print the questions and their answers"), what=anything)
    _add_json(show)
    _add_reading(show)

    repair = add("repair", _("write a mended copy of a package, and list the changes"))
    _add_output(repair, "OUT", _("the zip or folder to write"))
    _add_json(repair)

    convert = add("convert", _("write a quiz in another format"), what=anything)
    convert.add_argument(
        "output", metavar="OUT", help=_("what to write; its ending says in which format")
    )
    if called == "convert":  # The other commands start sooner without the table.
        from quizeditor.formats.table import WRITABLE

        targets = ["zip", "folder", *WRITABLE, "pdf"]
        convert.add_argument("--to", choices=targets, help=_("the format to write"))
    convert.add_argument("--like", metavar="PACKAGE", help=_("write it in this package's format"))
    _add_format_version(convert)
    convert.add_argument("--layout", choices=LAYOUTS, default=LAYOUTS[0], help=_("for a PDF"))
    convert.add_argument("--paper", choices=PAPERS, default=PAPERS[0], help=_("for a PDF"))
    convert.add_argument("--large-pictures", action="store_true", help=_("for a worksheet"))
    _add_reading(convert)
    _add_force(convert)

    summary = _("find questions in all the quizzes of some folders")
    search = commands.add_parser(
        "search", help=summary, description=summary, parents=[_common_flags()]
    )
    search.add_argument("words", metavar="WORDS", help=_("the beginnings of words, in quotes"))
    search.add_argument("folders", nargs="+", metavar="FOLDER", help=_("a folder of quizzes"))
    search.add_argument("--topic", action="append", default=[], help=_("only of this topic"))
    if called == "search":
        from quizeditor.model import Kind

        kinds = [kind.value for kind in Kind]
        search.add_argument("--kind", choices=kinds, default="", help=_("only of this kind"))
    _add_json(search)

    summary = _("run the game server")
    _add_serving(
        commands.add_parser("serve", help=summary, description=summary, parents=[_common_flags()])
    )
    upload = add(
        "upload", _("open a table on a server, upload a quiz, and print the leader's link")
    )
    upload.add_argument("url", metavar="URL", help=_("The server's address"))
    upload.add_argument("--game", choices=GAMES, default=DEFAULT_GAME, help=_("the game to play"))
    return parser


def _add_json(command: argparse.ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help=_("print JSON, for other programs"))


def _add_reading(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add("--encoding", default="", metavar="NAME", help=_("of a text or CSV file, such as cp1250"))
    add("--sheet", default="", metavar="NAME", help=_("the one sheet of a workbook to read"))
    add("--columns", metavar="ROLES", help=_("what each column holds, such as question,answer"))
    add("--first-is-right", action="store_true", help=_("where no choice is marked as right"))
    add("--count-from", type=int, choices=(0, 1), help=_("the number of the first choice in a key"))


def _add_serving(command: argparse.ArgumentParser) -> None:
    add = command.add_argument
    add(
        "--host",
        default="127.0.0.1",
        help=_("the address to listen on; 0.0.0.0 lets the network in"),
    )
    add("--port", type=_port, default=8080, metavar="N", help=_("0 picks a free one"))
    add("--max-upload", type=int, default=200, metavar="MB", help=_("the largest quiz to accept"))
    add("--public-url", default="", metavar="URL", help=_("the address that players use"))
    add("--behind-proxy", action="store_true", help=_("trust a proxy's X-Forwarded headers"))
    # For the editor, whose server must not outlive it.
    add("--until-stdin-closes", action="store_true", help=argparse.SUPPRESS)


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) < 6 and int(text) < 2**16):
        raise argparse.ArgumentTypeError(_("a port is a number from 0 to 65535"))
    return int(text)


def _add_format_version(command: argparse.ArgumentParser) -> None:
    help_ = _("1 simplifies the quiz for any server; 2 keeps formulas, sounds and every kind")
    command.add_argument("--format-version", type=int, choices=(1, 2), help=help_)


def _add_strict(command: argparse.ArgumentParser) -> None:
    command.add_argument("--strict", action="store_true", help=_("fail on warnings too"))


def _add_output(command: argparse.ArgumentParser, metavar: str, help_: str) -> None:
    command.add_argument("-o", "--output", required=True, metavar=metavar, help=help_)
    _add_force(command)


def _add_force(command: argparse.ArgumentParser) -> None:
    command.add_argument("--force", action="store_true", help=_("replace it if it exists"))
