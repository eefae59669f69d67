"""The rules for how a question names its pictures and its sound."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from quizeditor.checks.questions import Place
from quizeditor.findings import Finding
from quizeditor.media.lookup import Fit, Match
from quizeditor.model import Part, Question
from quizeditor.model.question import placed_media
from quizeditor.text.cleaning import in_form, without_accents
from quizeditor.text.names import base_name, split_suffix

_CASES = {
    Fit.MISSING: "",
    Fit.SPELLING: "spelling",
    Fit.SUBFOLDER: "subfolder",
    Fit.PATH: "path",
    Fit.OUTSIDE: "outside",
    Fit.URL: "url",
    Fit.EMBEDDED: "embedded",
}
# For a sound these are all cases of one code. A picture's other cases are "not beside the index".
_OF_A_PICTURE = {
    "": ("image-missing", ""),
    "close": ("image-missing", "close"),
    "spelling": ("image-name-mismatch", ""),
    "unicode": ("image-name-mismatch", "unicode"),
    "subfolder": ("image-not-beside-index", ""),
}
# Comparing names is slow, and a hint is not worth waiting for.
_MOST_COMPARISONS = 50_000
_NUMBERING = "0123456789-_ "


class Use(NamedTuple):
    """One place where a quiz names a file."""

    src: str
    row: int
    part: Part
    item: int


def uses_in(questions: Iterable[Question]) -> list[Use]:
    return [
        Use(medium.src, row, part, item)
        for row, question in enumerate(questions)
        if question._has_media
        for part, item, medium in placed_media(question)
    ]


def check_reference(place: Place, use: Use, match: Match, close: str | None) -> Finding:
    """The finding for a `src` that is not exactly the name of a file beside the index."""
    name, case = match.name, _CASES[match.fit]
    if close:
        case = "close"
    elif match.fit is Fit.SPELLING and in_form("NFC", use.src) == in_form("NFC", name or ""):
        case = "unicode"
    elif match.fit is Fit.PATH and not match.is_certain:
        case = "namesake"
    code = "sound-missing"
    if use.part is not Part.SOUND:
        code, case = _OF_A_PICTURE.get(case, ("image-not-beside-index", case))
    fixable = name is not None and match.is_certain
    return place.found(
        code, case, use.part, use.item, fixable=fixable, src=use.src, name=name or close
    )


def probably_meant(missing: Collection[Use], names: Collection[str]) -> dict[str, str]:
    """By `src`. A picture is never offered for a sound, nor a sound for a picture."""
    from quizeditor.media.sounds.formats import has_sound_suffix

    sounds = dict.fromkeys(use.src for use in missing if use.part is Part.SOUND)
    pictures = dict.fromkeys(use.src for use in missing if use.part is not Part.SOUND)
    return {
        **closest_names(sounds, [name for name in names if has_sound_suffix(name)]),
        **closest_names(pictures, [name for name in names if not has_sound_suffix(name)]),
    }


def closest_names(missing: Iterable[str], names: Collection[str]) -> dict[str, str]:
    """For each missing file, the one that was probably meant, if there is one."""
    from difflib import get_close_matches

    by_stem = {_stem(name): name for name in sorted(names, reverse=True)}
    closest, budget = {}, _MOST_COMPARISONS
    for src in missing:
        stem = _stem(src)
        if stem not in by_stem and (budget := budget - len(by_stem)) >= 0:
            # "flag-2" is another picture than "flag-6", and no slip of the finger.
            series = stem.rstrip(_NUMBERING)
            others = [each for each in by_stem if each.rstrip(_NUMBERING) != series]
            stem = next(iter(get_close_matches(stem, others, 1, 0.7)), stem)
        if stem in by_stem:
            closest[src] = by_stem[stem]
    return closest


def _stem(name: str) -> str:
    # Up to the first dot, so that "gora.jpg.jpg", made where Windows hides suffixes, is "gora".
    stem = split_suffix(base_name(name.strip()))[0].removesuffix(".jpg").removesuffix(".png")
    return without_accents(stem.replace("%20", " "))[:100]
