"""Shows Excel's day numbers as the dates and times that a format asks for."""

import re
from datetime import datetime, timedelta

_MONTHS = {
    "en": "January February March April May June July August September October November December",
    "sl": "januar februar marec april maj junij julij avgust september oktober november december",
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "it": "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre "
    "dicembre",
}
_DAYS = {
    "en": "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "sl": "ponedeljek torek sreda četrtek petek sobota nedelja",
    "de": "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
    "it": "lunedì martedì mercoledì giovedì venerdì sabato domenica",
}
# A workbook leaves these to the computer. English has two orders, so it gets the one that is clear.
SHORT_DATE = {"en": "yyyy-mm-dd", "sl": "d. m. yyyy", "de": "dd.mm.yyyy", "it": "dd/mm/yyyy"}
LONG_DATE = {
    "en": "dddd, d mmmm yyyy",
    "sl": "dddd, d. mmmm yyyy",
    "de": "dddd, d. mmmm yyyy",
    "it": "dddd d mmmm yyyy",
}
FIELD = re.compile(r"am/pm|a/p|y+|m+|d+|h+|s+(?:\.0+)?|\[(?:h+|m+|s+)\]", re.IGNORECASE)
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def show_date(days: float, tokens: list[tuple[str, bool]], lang: str, from_1904: bool) -> str:
    """A token is a text, and whether that is a field. Raises OverflowError past the calendar."""
    # Excel believes in 29 February 1900.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if 0 <= days < 60 else 30)
    elapsed = timedelta(milliseconds=round(days * 86_400_000))
    moment = start + elapsed
    fields = [text.lower() for text, is_field in tokens if is_field]
    has_noon = any("/" in each for each in fields)
    initials = [" ", *(each.lstrip("[")[0] for each in fields), " "]

    def show(at: int, code: str) -> str:
        size, initial = len(code), code[0]
        if "/" in code:
            return code.upper().split("/")[moment.hour >= 12]
        if initial == "[":
            return f"{int(elapsed.total_seconds() // _SECONDS[code[1]]):0{size - 2}}"
        if initial == "y":
            return f"{moment.year:04}"[0 if size > 2 else 2 :]
        if initial == "s":
            whole, point, zeros = code.partition(".")
            return f"{moment.second:0{len(whole)}}{point}" + f"{moment:%f}"[: len(zeros)]
        if initial == "h":
            return f"{(moment.hour % 12 or 12) if has_noon else moment.hour:0{min(size, 2)}}"
        if size > 2:
            names, index = (
                (_DAYS, moment.weekday()) if initial == "d" else (_MONTHS, moment.month - 1)
            )
            return names[lang].split()[index][: 3 if size == 3 else None]
        if initial == "d":
            return f"{moment.day:0{size}}"
        is_minute = initials[at] == "h" or initials[at + 2] == "s"
        return f"{moment.minute if is_minute else moment.month:0{size}}"

    shown = (show(at, code) for at, code in enumerate(fields))
    return "".join(next(shown) if is_field else text for text, is_field in tokens)
