"""The one door to gettext. Every text that a user sees passes through here."""

import gettext
import locale
import os
import sys

from quizeditor.locations import PACKAGE

# Each in its own words, so that it can be found whatever language the window is in.
LANGUAGES = {"sl": "Slovenščina", "en": "English", "it": "Italiano", "de": "Deutsch"}

_language = "en"
_translations = gettext.NullTranslations()


def _(message: str) -> str:
    # For an empty text, gettext would return the catalogue's header.
    return message and _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Marks a text for extraction; it is translated later, where it is shown."""
    return message


def language() -> str:
    return _language


def set_language(code: str) -> None:
    install(code, gettext.translation("quizeditor", PACKAGE / "locale", [code], fallback=True))


def install(code: str, translations: gettext.NullTranslations) -> None:
    global _language, _translations
    _language, _translations = code, translations


def primary_language(tag: str) -> str:
    """ "sl" for "sl", "sl-SI" and "sl_SI.UTF-8"."""
    return tag.replace("_", "-").replace(".", "-").split("-")[0].lower()


def system_language() -> str:
    """The user's language if the program speaks it, and English otherwise."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    wishes = next((os.environ[name] for name in variables if os.environ.get(name)), "")
    if not wishes and sys.platform == "win32":
        import ctypes

        wishes = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    codes = map(primary_language, wishes.split(":"))
    return next((code for code in codes if code in LANGUAGES), "en")


def format_number(number: float, decimals: int = 0) -> str:
    text = f"{number:,.{decimals}f}"
    return text if _language == "en" else text.translate(str.maketrans(",.", ".,"))


def format_size(size: int) -> str:
    for unit, name in ((2**30, "GB"), (2**20, "MB")):
        if size >= unit:
            return f"{format_number(size / unit, 1 if size % unit else 0)}\u00a0{name}"
    return f"{format_number(-(-size // 1024))}\u00a0kB"


def counted(singular: str, plural: str, count: int, **values: object) -> str:
    """The form that suits `count`, with that and the `values` filled in."""
    return ngettext(singular, plural, count).format(count=format_number(count), **values)


def count_questions(count: int) -> str:
    return counted("{count} question", "{count} questions", count)


def count_pictures(count: int) -> str:
    return counted("{count} picture", "{count} pictures", count)


def count_sounds(count: int) -> str:
    return counted("{count} sound", "{count} sounds", count)
