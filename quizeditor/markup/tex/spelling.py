"""Guesses which command was meant by one that does not exist."""

from functools import cache

from quizeditor.markup.tex.commands import COMMANDS
from quizeditor.markup.tex.symbols import FUNCTIONS
from quizeditor.markup.tex.tables import ENVIRONMENTS

# math-core cannot list its signs. These are the ones of school, the most usual first.
_SIGNS = (
    "cdot times div pm pi alpha beta gamma delta Delta epsilon varepsilon theta lambda mu rho sigma"
    " tau phi varphi omega Omega le leq ge geq ne neq approx equiv cong sim infty circ degree angle"
    " triangle square parallel perp in notin subset subseteq cup cap setminus emptyset forall"
    " exists neg land lor to rightarrow leftarrow Rightarrow Leftrightarrow rightleftharpoons"
    " implies iff dots ldots cdots sum prod int partial nabla prime euro right end hline limits"
    " over choose"
)
_LONGEST_NAME = 30


def meant_by(unknown: str) -> str | None:
    """For a command such as \\frca, or for \\begin{case}."""
    if unknown.startswith("\\begin{"):
        name = _nearest(unknown[7:-1], tuple(ENVIRONMENTS))
        return name and f"\\begin{{{name}}}"
    name = unknown[1:]
    nearest = _nearest(name, _command_names())
    # The space after a command is easily forgotten: \pir. But \timess has a letter too many.
    if name[:-1] in (*_SIGNS.split(), *FUNCTIONS) and name[-1] != name[-2]:
        return f"\\{name[:-1]} {name[-1]}"
    return nearest and f"\\{nearest}"


@cache
def _command_names() -> tuple[str, ...]:
    commands = (name for name in COMMANDS if name[1:])
    return (*_SIGNS.split(), *commands, *FUNCTIONS)


def _nearest(word: str, names: tuple[str, ...]) -> str | None:
    """One that differs in its capitals, and in one letter or the order of two at most."""
    if not 3 <= len(word) <= _LONGEST_NAME:
        return None
    known = _by_shortening(names)
    return next((known[each] for each in _shortenings(word) if each in known), None)


@cache
def _by_shortening(names: tuple[str, ...]) -> dict[str, str]:
    shortened = {each: name for name in names[::-1] for each in _shortenings(name) if len(name) > 2}
    return shortened | {_as_heard(name): name for name in names[::-1] if len(name) > 2}


def _as_heard(word: str) -> str:
    """In Slovenian and Italian, alpha is alfa."""
    return word.lower().replace("ph", "f")


def _shortenings(word: str) -> list[str]:
    word = _as_heard(word)
    return [word, *(word[:at] + word[at + 1 :] for at in range(len(word)) if len(word) > 3)]
