"""The rules for how a question names its pictures."""

from collections.abc import Collection, Iterable

from quizeditor.checks.questions import Place
from quizeditor.findings import Finding
from quizeditor.media.lookup import Fit, Match
from quizeditor.model import Part
from quizeditor.text.cleaning import in_form, without_accents
from quizeditor.text.names import base_name, split_suffix

_NOT_BESIDE = {
    Fit.SUBFOLDER: "",
    Fit.PATH: "path",
    Fit.OUTSIDE: "outside",
    Fit.URL: "url",
    Fit.EMBEDDED: "embedded",
}
# Comparing names is slow, and a hint is not worth waiting for.
_MOST_COMPARISONS = 50_000
_NUMBERING = "0123456789-_ "


def check_reference(place: Place, part: Part, src: str, match: Match, close: str | None) -> Finding:
    """The finding for a `src` that is not exactly the name of a file beside the index."""
    name = match.name
    fixable = name is not None and match.is_certain
    if match.fit is Fit.MISSING:
        return place.found("image-missing", "close" if close else "", part, src=src, name=close)
    if match.fit is Fit.SPELLING:
        is_same = in_form("NFC", src) == in_form("NFC", name or "")
        code, case = "image-name-mismatch", "unicode" if is_same else ""
    elif match.fit is Fit.PATH and not match.is_certain:
        code, case = "image-not-beside-index", "namesake"
    else:
        code, case = "image-not-beside-index", _NOT_BESIDE[match.fit]
    return place.found(code, case, part, fixable=fixable, src=src, name=name)


def closest_names(missing: Iterable[str], names: Collection[str]) -> dict[str, str]:
    """For each missing picture, the file that was probably meant, if there is one."""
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
