"""Every variety of picture, by its name."""

from functools import cache

from tests.media.pictures.varieties import bmp, gif, jpeg, png, webp
from tests.media.pictures.varieties.model import Variety

GENERATORS = {"png": png, "jpg": jpeg, "gif": gif, "webp": webp, "bmp": bmp}


@cache
def varieties_of(suffix: str) -> list[Variety]:
    varieties = list(GENERATORS[suffix].varieties())
    assert len({each.name for each in varieties}) == len(varieties)
    return varieties
