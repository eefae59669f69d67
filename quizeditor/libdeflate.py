"""libdeflate, which unpacks and checksums several times faster than zlib. It is optional."""

from types import ModuleType


def libdeflate() -> ModuleType | None:
    """None where the set-up has left it out, for want of a wheel."""
    try:
        import deflate
    except ImportError:
        return None
    return deflate
