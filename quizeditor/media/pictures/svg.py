"""Turns an SVG drawing into pixels, since an SVG can carry scripts and links."""

import base64
import io
import re
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import unquote

from lxml import etree
from PIL import Image

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.media.pictures.formats import PACKAGE_SUFFIXES, UnreadableKindError, sniff
from quizeditor.media.pictures.svg_colours import simplify_colours
from quizeditor.media.pictures.svg_references import check_references

# From the bytes, a name and the longest side. Raises QuizError.
Decoder = Callable[[bytes, str, int], Image.Image]

_EMBEDDED_PIXELS = re.compile(
    r"\s*data:image/(png|jpe?g|gif|webp|bmp)(;[^,]*)?;base64,", re.IGNORECASE
)


def start_painter() -> None:
    """For use before threads convert drawings: only the main thread can start Qt."""
    with suppress(ImportError, RuntimeError):
        from quizeditor.render.headless import ensure_application

        ensure_application()


def svg_to_png(data: bytes, decode: Decoder) -> bytes:
    """`decode` is for the pictures that the drawing embeds."""
    # Illustrator declares entities for its namespaces; those from outside are never loaded.
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, huge_tree=False)
    root = etree.fromstring(data, parser)
    for element in root.iter(etree.Element):
        for name in element.attrib.keys():  # noqa: SIM118 - a copy, as attributes are deleted
            if name.rpartition("}")[2] == "href":
                target = element.attrib[name]
                is_image = etree.QName(element).localname.lower().endswith("image")
                if embedded := _EMBEDDED_PIXELS.match(target):
                    element.attrib[name] = _as_own_png(target[embedded.end() :], decode)
                elif target[:1] != "#" or is_image:
                    # Qt would read it from this computer's disk.
                    del element.attrib[name]
    check_references(root)
    etree.strip_tags(root, etree.ProcessingInstruction)
    simplify_colours(root)

    from quizeditor.render.svg import rasterise

    return rasterise(etree.tostring(root), limits.PREPARED_SIDE)


def _as_own_png(text: str, decode: Decoder) -> str:
    """Qt would give an embedded picture to any of its decoders, whatever it claims to be."""
    data = base64.b64decode(unquote(text) + "==")
    if sniff(data) not in PACKAGE_SUFFIXES:
        raise UnreadableKindError
    try:
        picture = decode(data, "", limits.PREPARED_SIDE)
    except QuizError as error:
        raise UnreadableKindError from error
    picture.save(file := io.BytesIO(), "PNG", compress_level=1)
    return "data:image/png;base64," + base64.b64encode(file.getvalue()).decode()
