"""The character sets that an index may declare.

Which names an XML parser knows depends on the system that it runs on. So that the verdict does not,
they are listed here: those that both Python and Debian's xmllint know.
"""

import codecs
import re

# Python also has codecs that are no character sets, such as "unicode_escape".
_CHARACTER_SET = re.compile(
    r"utf-(7|8|16|32)|ascii|iso8859|iso2022|cp\d{3}|mac-|koi8|gb|big5|euc|shift_jis"
    r"|hp-roman8|hz|johab|kz1048|palmos|ptcp154|tis-620"
)
# In small letters, and without hyphens and underscores.
_COMMON = re.compile(
    r"""utf8 | (us)?ascii
    | iso8859([1-9]|1[01345]) | (l|latin)[1-9] | csisolatin[1-6]
    | (cp|windows)125[0-8]
    | (cp|ibm)(437|775|819|85[02578]|86[02-69]) | cp(874|932|936|949|950)
    | koi8[ru] | macintosh | mac(roman|cyrillic)
    | big5(hkscs)? | gb(k|2312|18030) | euc(cn|jp)""",
    re.VERBOSE,
)
# These are known in no other spelling.
_EXACT = {"iso-8859-16", "cp737", "cp861", "euc-kr", "shift_jis", "shift-jis", "sjis"}
# Characters that Python's table of a set has, and xmllint's lacks.
_DISPUTED = {
    "big5hkscs": "[\u02cd\u2574\uffe3]",
    "cp932": "[\uf8f0-\uf8f3]",
    "gb18030": "[\u9fb4-\u9fbb\ufe10-\ufe19]",
}


def codec_of(declared: str) -> str | None:
    """Python's name for it, or None if it is no character set that can be read."""
    try:
        name = codecs.lookup(declared).name
    except (LookupError, ValueError):
        return None
    return name if _CHARACTER_SET.match(name) and name != "utf-8-sig" else None


def is_common(declared: str) -> bool:
    """Whether other programs know this name. UTF-16 goes by its byte order mark instead."""
    name = declared.lower()
    return name in _EXACT or bool(_COMMON.fullmatch(re.sub("[-_]", "", name)))


def is_disputed(text: str, codec: str) -> bool:
    """Whether other programs would refuse this text, as Python encodes it."""
    return codec in _DISPUTED and bool(re.search(_DISPUTED[codec], text))


def suits_utf16(declared: str, codec: str) -> bool:
    """Whether a file with the mark of "utf-16-le" or "utf-16-be" may declare this."""
    # Notepad leaves "UTF-8" as it was, and Windows calls its own byte order "Unicode".
    names = {"utf-8", "utf8", "utf-16", "utf16", f"utf-16{codec[-2:]}"}
    return declared.lower() in (names | {"unicode", "ucs-2"} if codec.endswith("le") else names)
