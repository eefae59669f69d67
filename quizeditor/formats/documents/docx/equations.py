"""An equation as one line of plain text that means the same: (a+b)/2, x², √2."""

import re

from quizeditor.formats.documents.docx.parts import M
from quizeditor.formats.office import name_of
from quizeditor.markup.xml.parsing import Element
from quizeditor.model.content import shifted

_SINGLE = re.compile(r"√?(?:[\d.,]+|[^\W\d])[⁰¹²³⁴-⁹₀-₉]*|\([^()]*\)")


def linear(element: Element | None) -> str:
    if element is None:
        return ""
    name = name_of(element)

    def part(child: str) -> str:
        return linear(element.find(M + child))

    def parts(child: str) -> list[str]:
        return [linear(each) for each in element.findall(M + child)]

    def setting(key: str, default: str) -> str:
        found = element.find(f"{M}{name}Pr/{M}{key}")
        return default if found is None else found.get(f"{M}val", default)

    def scripts() -> str:
        return shifted(part("sub"), is_raised=False) + shifted(part("sup"), is_raised=True)

    match name:
        case "t":
            return element.text or ""
        case "del" | "moveFrom":
            return ""
        case "f" if setting("type", "") == "noBar":
            return f"{part('num')}; {part('den')}"
        case "f":
            return f"{_grouped(part('num'))}/{_grouped(part('den'))}"
        case "sSup" | "sSub" | "sSubSup":
            base = part("e")
            return (_grouped(base) if "/" in base else base) + scripts()
        case "sPre":
            return scripts() + part("e")
        case "rad":
            return f"{shifted(part('deg'), is_raised=True)}√{_grouped(part('e'))}"
        case "d":
            inside = setting("sepChr", "|").join(parts("e"))
            return setting("begChr", "(") + inside + setting("endChr", ")")
        case "nary":
            return f"{setting('chr', '∫')}{scripts()} {part('e')}"
        case "func":
            return f"{part('fName')} {_grouped(part('e'))}"
        case "limLow" | "limUpp":
            return part("e") + shifted(part("lim"), is_raised=name == "limUpp")
        case "acc":
            return part("e") + setting("chr", "\u0302")
        case "bar":
            return "".join(f"{each}\u0305" for each in part("e"))
        case "m" | "eqArr":
            return "; ".join(parts("mr") or parts("e"))
        case "mr":
            return ", ".join(parts("e"))
    return _in_a_row(element)


def _in_a_row(element: Element) -> str:
    pieces = [(name_of(child), text) for child in element if (text := linear(child))]
    row: list[str] = []
    for at, (name, text) in enumerate(pieces):
        following = pieces[at + 1][1][0] if at + 1 < len(pieces) else ""
        if name in ("f", "rad") and (following.isalnum() or following in ("(", "√")):
            text = f"({text})"  # (1/2)x is not 1/2x
        if name == "f" and row and row[-1][-1].isalnum():
            text = f" {text}"  # 2 1/2 is not 21/2
        row.append(text)
    return "".join(row)


def _grouped(text: str) -> str:
    return text if _SINGLE.fullmatch(text) else f"({text})"
