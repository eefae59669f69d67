"""Compares JSON with what was released, so that an added key passes and a lost one fails.

A shape is a type; a value, which stands for itself; a dict of shapes; a list with the one shape of
all its items; or a tuple of shapes, of which any one will do.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Maybe:
    """The shape of a key that may be absent."""

    shape: object


def mismatches(value, shape, place="") -> list[str]:
    match shape, value:
        case Maybe(inner), _:
            return mismatches(value, inner, place)
        case tuple(), _:
            found = [mismatches(value, each, place) for each in shape]
            return found[0] if all(found) else []
        case dict(), dict():
            wanted = [key for key, each in shape.items() if not isinstance(each, Maybe)]
            found = [f"{place}.{key} is missing" for key in wanted if key not in value]
            for key in shape.keys() & value.keys():
                found += mismatches(value[key], shape[key], f"{place}.{key}")
            return found
        case [item], list():
            return [fault for each in value for fault in mismatches(each, item, f"{place}[]")]
        case type(), _ if type(value) is shape:
            return []
        case _ if type(value) is type(shape) and value == shape:
            return []
    return [f"{place} is {value!r}, not {shape!r}"]


def unknown_keys(value, shape) -> list[str]:
    """The keys of `value`, at any depth, that the shape does not name."""
    match shape, value:
        case (Maybe(inner), _) | (tuple([inner, *_]), _):
            return unknown_keys(value, inner)
        case dict(), dict():
            below = (unknown_keys(value[key], shape[key]) for key in value.keys() & shape.keys())
            return [*value.keys() - shape.keys(), *(key for keys in below for key in keys)]
        case [item], list():
            return [key for each in value for key in unknown_keys(each, item)]
    return []


def check(value, shape):
    """Returns `value`."""
    if found := mismatches(value, shape):
        raise AssertionError("\n".join(found))
    return value


def values(value: dict, *keys) -> tuple:
    return tuple(value[key] for key in keys)
