"""Parses the XML inside a workbook within the limits. Nothing is fetched or expanded."""

import io
import re
from collections.abc import Callable, Iterator

from lxml import etree

from quizeditor import limits
from quizeditor.formats import bounds
from quizeditor.formats.containers import damaged, parts_of, pieces_of
from quizeditor.formats.sheets.common.grid import Budget
from quizeditor.formats.sheets.common.padding import in_whole_rows
from quizeditor.formats.source import Source
from quizeditor.markup.xml.parsing import Element
from quizeditor.storage.files.stored import StoredFile


class Parts:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._files = {name.lower(): each for name, each in parts_of(source).items()}
        self._budget = Budget(source.name)
        self._unpacked = self._kept = 0

    def find(self, path: str) -> StoredFile | None:
        return self._files.get(path.lower())

    def tree(self, path: str) -> Element:
        """An empty element where there is no such part."""
        if self.find(path) is None:
            return etree.Element("missing")
        data = self.counted(self.data(path))
        limits.ATTRIBUTES.check(data.count(b"="), self._source.name)
        return etree.fromstring(data, etree.XMLParser(resolve_entities=False, no_network=True))

    def data(self, path: str) -> bytes:
        """It must be `counted` before it is parsed."""
        stored = self._stored(path)
        self._keep(stored.size)
        return stored.read(self._source.name, bounds.FILLED_BYTES)

    def rows(
        self, path: str, row_start: re.Pattern[bytes], without_padding: Callable[[bytes], bytes]
    ) -> bytes:
        """A sheet's XML, counted. It is unpacked piece by piece, so padding takes no memory."""
        pieces = pieces_of(self._source, path, self._stored(path))
        kept = []
        for rows in in_whole_rows(pieces, row_start, self._check_room):
            kept.append(self.counted(without_padding(rows)))
            self._keep(len(kept[-1]))
        return b"".join(kept)

    def counted(self, data: bytes) -> bytes:
        """The same XML, if it is safe to parse and within the limit of elements."""
        if b"<!DOCTYPE" in data:
            raise damaged(self._source)
        self._budget.spend(data.count(b"<") - data.count(b"</"))
        return data

    def _stored(self, path: str) -> StoredFile:
        stored = self.find(path)
        if stored is None:
            raise damaged(self._source)
        self._unpacked += stored.size
        bounds.check_unpacked(self._unpacked, bounds.WORKBOOK_BYTES, self._source.name)
        return stored

    def _keep(self, size: int) -> None:
        self._check_room(size)
        self._kept += size

    def _check_room(self, size: int) -> None:
        bounds.check_unpacked(self._kept + size, bounds.FILLED_BYTES, self._source.name)


def elements_in(data: bytes, *names: str) -> Iterator[Element]:
    """Each element of these names once it is whole. It is emptied afterwards."""
    tags = [f"{{*}}{name}" for name in names]
    for _event, element in etree.iterparse(io.BytesIO(data), tag=tags, resolve_entities=False):
        yield element
        element.clear()


def attribute(element: Element | None, name: str) -> str:
    """In whichever namespace: strict and transitional files differ in theirs."""
    items = () if element is None else element.items()
    return next((value for key, value in items if key.rpartition("}")[2] == name), "")
