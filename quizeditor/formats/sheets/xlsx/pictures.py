"""Finds the pictures of a workbook: those that float over cells, and those placed in them."""

from collections.abc import Iterator

from quizeditor.formats.office import links_of, name_of
from quizeditor.formats.sheets.common.grid import Placed
from quizeditor.formats.sheets.common.parts import Parts, attribute
from quizeditor.markup.xml.parsing import Element

_ANCHORS = ("{*}twoCellAnchor", "{*}oneCellAnchor", "{*}absoluteAnchor")
_UNITS_IN_A_POINT = 12_700
_USUAL_HEIGHT = 15.0
_TALLEST = 200  # rows


def floating(parts: Parts, drawing: str, heights: dict[int, float]) -> Iterator[tuple[int, Placed]]:
    """Each with its row. `heights` are in points."""
    links = links_of(parts.tree, drawing)
    for anchor in parts.tree(drawing).iter(*_ANCHORS):
        for picture in anchor.iter("{*}pic"):
            blip = picture.find(".//{*}blip")
            if link := links.get(attribute(blip, "embed") or attribute(blip, "link")):
                column = max(0, int(anchor.findtext("{*}from/{*}col") or 0))
                alt = attribute(picture.find(".//{*}cNvPr"), "descr")
                placed = Placed(column, link.target, parts.find(link.target), alt)
                yield _row_of(anchor, heights), placed


def _row_of(anchor: Element, heights: dict[int, float]) -> int:
    """The row that it starts in, unless only its edge juts into that from the row below."""

    def number(path: str) -> int:
        return int(anchor.findtext(path) or 0)

    def height(row: int) -> float:
        return heights.get(row, _USUAL_HEIGHT) * _UNITS_IN_A_POINT

    row = number("{*}from/{*}row")
    offset: float = number("{*}from/{*}rowOff") + int(attribute(anchor.find("{*}pos"), "y") or 0)
    for _step in range(_TALLEST):
        if offset < height(row):
            break
        offset, row = offset - height(row), row + 1
    inside = height(row) - offset
    if anchor.find("{*}to") is None:
        below = int(attribute(anchor.find("{*}ext"), "cy") or 0) - inside
    else:
        rows = number("{*}to/{*}row") - row
        below = 0 if rows < 1 else number("{*}to/{*}rowOff") if rows == 1 else height(row + 1)
    return row + (offset > height(row) / 2 and below > inside)


def in_cells(parts: Parts) -> dict[str, Placed]:
    """By the `vm` of their cells, from which a chain of four lists leads to the picture."""
    metadata = parts.tree("xl/metadata.xml")
    blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk")
    values = parts.tree("xl/richData/rdrichvalue.xml").findall("{*}rv")
    structures = parts.tree("xl/richData/rdrichvaluestructure.xml").findall("{*}s")
    path = "xl/richData/richValueRel.xml"
    relations = [attribute(each, "id") for each in parts.tree(path) if name_of(each) == "rel"]
    links = links_of(parts.tree, path)
    pictures = {}
    for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
        try:
            index = int(record.get("v", ""))
            value = values[
                int(attribute(blocks[index].find(".//{*}rvb"), "i")) if blocks else index
            ]
            keys = (key.get("n") for key in structures[int(value.get("s", ""))])
            fields = dict(zip(keys, (each.text or "" for each in value), strict=False))
            target = links[relations[int(fields["_rvRel:LocalImageIdentifier"])]].target
        except (LookupError, ValueError):
            continue  # Another kind of rich value. Its cell is reported as an error.
        pictures[str(number)] = Placed(0, target, parts.find(target), fields.get("Text", ""))
    return pictures
