"""Turns chemistry as teachers type it into the notation of \\ce, and tells it from maths."""

import re

from quizeditor.markup.tex.easy.doubts import Doubt
from quizeditor.markup.tex.easy.names import BLANK_LINE, PLACE
from quizeditor.markup.tex.symbols import TO_BASELINE

_SYMBOLS = (
    "H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se"
    " Br Kr Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd Tb"
    " Dy Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu Am Cm"
    " Bk Cf Es Fm Md No Lr Rf Db Sg Bh Hs Mt Ds Rg Cn Nh Fl Mc Lv Ts Og"
)
_ATOMIC_NUMBERS = {symbol: number for number, symbol in enumerate(_SYMBOLS.split(), 1)}
_ELEMENT = re.compile("[A-Z][a-z]?")
_STATE = r"\((?:aq|s|l|g)\)"
_ENDS = rf"(?=[\s,;)\]]|{_STATE}|\Z)"
_ARROW = re.compile(r"(<=>>|<<=>|<=+>|<-+>|-+>|=+>|<-+|[→⟶←⇌⇄↔])((?:\[[^\]]*\]){0,2})")
_SAME_ARROWS = {"<==>": "<=>", "⟶": "->"}
# The signs in these are not charges or pluses.
_VERBATIM = re.compile(r"(\$[^$]*\$|\\[a-zA-Z]+\{[^{}]*\}|[\^_]\{[^{}]*\})")
_HIDDEN = "\0"
_PLUS = re.compile(
    rf"(?<!\^)\+(?!{_STATE})(?=[0-9/.,]* ?[A-Z(\[{PLACE}](?<! .)|[0-9]+ [A-Z]|[0-9]*e\b)"
)
_SURE_CHARGE = re.compile(r"\w[-+] ?\+|\w\+ ?\Z|\w[-+]\(aq|(?<![A-Z])e-")
_LOOSE_PLUS = re.compile(r"(?<=[\w)\]])(?<!\^[0-9])\+ (?=[0-9]* ?[A-Z])")
_ION = re.compile(rf"(?<![\w^)\]])([0-9]*)([A-Z(\[][A-Za-z0-9()\[\]]*?)([0-9]+)([-+]){_ENDS}")
_APART = re.compile(rf"(?<=[A-Za-z0-9)\]]) ([1-7][-+]){_ENDS}")
_SIGN_FIRST = re.compile(
    rf"(?<=[A-Za-z0-9)\]])(?<!\bH)(?<!\bHe)[ ^]?([-+])([1-4]|(?<=\+)[5-7]){_ENDS}"
)
_HYDRATE = re.compile(r"(?<=[A-Za-z0-9)\]]) ?(?:[*·•⋅×]|(?<= )[x.]) ?(?=[0-9/,nx]* ?H[2₂]O)")
_MASS = re.compile(r"(?<![^\s+])([⁰¹²³⁴-⁹]+)([₀-₉]*)(?=[A-Za-z])")
_MASS_AND_NUMBER = re.compile(r"(?<!\S)([0-9]{1,3})(?:[/_]([0-9]{1,3}) ?)?([A-Z][a-z]?)(?!\w)")
# Their digit is not what the rule for other ions makes of it.
_COUNTED = ("H2+", "H3+", "N2+", "O2+", "O3-", "I3-", "Br3-")
_CHARGED = ("FeSCN2+", "Fe(SCN)2+", "FeOH2+", "AlOH2+")
_SUBSTANCE = re.compile(
    rf"[0-9/]* ?(?:(?:[A-Z][a-z]?|[()\[\]]|[.*·][0-9]*)[0-9₀-₉]*)+"
    rf"(?:[ ^]?[0-9]?[-+]|[²³]?[⁺⁻])?(?: ?{_STATE})?|[0-9]* ?e[-⁻]"
)


def chemistry_tex(line: str, doubts: set[Doubt]) -> str:
    """Adds to `doubts`."""
    line = " ".join(re.sub("[−–]", "-", line).replace(_HIDDEN, "").split())
    line = re.sub(r"([\^_])\(([^()]*)\)", lambda found: f"{found[1]}{{{found[2] or PLACE}}}", line)
    if re.search(r"(?<![A-Za-z])(?<![A-Z][0-9])(?<![A-Z][0-9]{2})(?:H20|C02|02)\b", line):
        doubts.add(Doubt.ZERO)
    line = re.sub(r"Cn(?=H2n)", "C_{n}", line)
    line = re.sub(r"(?<=H)2n(?:[-+][0-9])?", r"_{\g<0>}", line)
    line = re.sub(r"__+|(?<!\S)_(?= )", lambda _found: BLANK_LINE, line)
    if _SURE_CHARGE.search(line):
        line = re.sub(r"(?<=[\w)\]])-->", "- ->", line)  # Among ions, Cl--> has a charge.
    verbatim = _VERBATIM.findall(line)
    parts = _ARROW.split(_VERBATIM.sub(_HIDDEN, line))
    written = [_side(parts[0], is_equation=len(parts) > 1)]
    for arrow, labels, side in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        arrow = "->" if re.fullmatch("-+>|=+>", arrow) else _SAME_ARROWS.get(arrow, arrow)
        labels = re.sub(r"(?<![\\\w])[Dd]elta\b", "Δ", labels)
        written += (arrow + labels, _side(side, is_equation=True))
    tex = re.sub(_HIDDEN, lambda _found: verbatim.pop(0), " ".join(filter(None, written)))
    return rf"\ce{{{tex}}}" if tex else ""


def _side(side: str, *, is_equation: bool) -> str:
    side = _PLUS.sub(" + ", side)
    side = _SIGN_FIRST.sub(r"^\2\1", _APART.sub(r"^\1", side))
    if is_equation:
        side = _LOOSE_PLUS.sub(" + ", side)
    side = _ION.sub(_ion, _HYDRATE.sub("*", side))
    side = _MASS.sub(lambda found: _isotope(found[1], found[2]).translate(TO_BASELINE), side)
    side = _MASS_AND_NUMBER.sub(_isotope_or_amount, side)
    return " ".join(re.sub(r"[\^_]\Z(?<! \^)", rf"\g<0>{{{PLACE}}}", side.strip()).split())


def _ion(found: re.Match[str]) -> str:
    """The 2 of Ca2+ is a charge, the 4 of NH4+ is a count, and SO42- has both."""
    amount, atoms, digits, sign = found.groups()
    ion = atoms + digits + sign
    if len(digits) == 1:
        is_one_atom = _ELEMENT.fullmatch(atoms) and ion not in _COUNTED
        is_charge = is_one_atom or atoms.endswith("]") or ion in _CHARGED
    else:
        is_charge = digits[-1] in "234" and not re.fullmatch("C[0-9]+H", atoms)
    return f"{amount}{atoms}{digits[:-1]}^{digits[-1]}{sign}" if is_charge else found[0]


def _isotope(mass: str, number: str) -> str:
    return f"^{{{mass}}}" + (number and f"_{{{number}}}")


def _isotope_or_amount(found: re.Match[str]) -> str:
    """14/6C and 235U are isotopes, since no equation needs so many atoms. 12C may be either."""
    mass, number, element = found.groups("")
    protons = _ATOMIC_NUMBERS.get(element, 1000)
    is_isotope = protons <= int(mass) and (int(number) == protons if number else int(mass) > 30)
    return _isotope(mass, number) + element if is_isotope else found[0]


def is_plainly_chemistry(line: str) -> bool:
    """True of H2O, Ca2+ and C + O2 -> CO2, but not of A + B -> C or of P1V1 = P2V2."""
    if len(line) > 500:
        return False
    sides = re.split(r"<?[-=]+>|[=→⇌]", re.sub(r"(?<=>)(\[[^\]]*\])+", "", line))
    terms = [each.strip() for side in sides for each in re.split(r" \+|\+(?=\w)|\+\Z", side)]
    terms = [each for each in terms if each]
    elements = _ELEMENT.findall(" ".join(terms))
    if not all(map(_SUBSTANCE.fullmatch, terms)) or not set(elements) <= _ATOMIC_NUMBERS.keys():
        return False
    if re.search(r"[A-Z][01](?![0-9])|[A-Z]\([A-Z]\)", line):
        return False
    has_long_symbol = any(each[1:] for each in elements)
    has_count = bool(re.search(r"[A-Za-z)][2-9₂-₉]", line))
    if has_long_symbol:
        return has_count or len(elements) > 1
    return has_count and len(set(elements)) > 1 and bool({"H", "O"} & set(elements))
