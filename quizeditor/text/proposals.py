"""Proposes an answer from the name of a picture's or a sound's file."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from quizeditor.text.cleaning import clean, in_form, without_accents
from quizeditor.text.names import split_suffix

# What cameras, phones, scanners and programs call a picture that nobody has named.
_UNNAMED = re.compile(
    r"(?:img|mg|image|images|dsc[a-z]?|dcim|dji|gopr|gopro|pxl|mvimg|pano|sam|cimg|imgp|pict|pic|wp|win"
    r"|fb img|vid|p|gh|gx|received|signal|photo|foto|fotografija|picture|slika|sliki|bild|immagine"
    r"|imagen|scan|scanned image|sken|scansione|capture|zajem|zajeta slika|cattura|snip|download"
    r"|prenos|unknown|unnamed|untitled|neimenovano|brez naslova|unbenannt|senza titolo|senza nome"
    r"|clipboard|pasted image|file|thumbnail|maxresdefault|hqdefault|oip|shutterstock|istockphoto)"
    r"(?:[ .]?(?:e|wa|burst|hdr|pro|mp|edited|cover|night|portrait|x|\d+))*"
)
# What recorders and the tracks of a CD are called. A picture may well show a track.
_UNNAMED_SOUND = re.compile(
    r"(?:\d+ )?(?:(?:new|audio|voice|nov|neue|nuova) ?)?(?:track|recording|record|rec|audio|aud|ptt"
    r"|voice|memo|sound|clip|posnetek|skladba|zvok|glas|aufnahme|aufzeichnung|titel|sprache|spur"
    r"|registrazione|traccia|voce|suono)(?:[ .]?\d+[a-z]?)*"
)
_MADE_BY_A_PROGRAM = re.compile(
    r"screen ?shot|bildschirm|posnetek zaslona|zaslonsk|snimka zaslona|schermata|istantanea"
    r"|capture d.ecran|captura de pantalla|whatsapp|viber|chatgpt|gemini generated|\d{7}"
    r"|(?:19|20)\d\d \d\d \d\d|\b(?=[a-f]*\d)[0-9a-f]{8}|\b(?:[a-z]*\d+[a-z]+){4}"
)
_AFTERTHOUGHTS = re.compile(
    r"(?: ?\(\d+\)|[ _-]+(?:copy|kopija|kopie|copia|scaled|min)|[ _-]\d{2,4}x\d{2,4}"
    r"|\.(?:svg|jpe?g|png))+$",
    re.IGNORECASE,
)
# "01 ", "3. " and "2 - " put files in order. "7 čudes" is a name.
_NUMBERING = re.compile(r"^(?:\d+px-|0\d+[ ._)-]+|\d{1,3}(?:[._)-]| -) *)(?=[^\W\d])")


def answer_from(file_name: str, *, is_sound: bool = False) -> str:
    """Empty where the name says nothing of the picture or the sound."""
    stem = in_form("NFC", clean(unquote(split_suffix(file_name)[0])))
    stem = _NUMBERING.sub("", _AFTERTHOUGHTS.sub("", stem))
    has_spaces = " " in stem or "_" in stem
    answer = " ".join(stem.replace("_" if has_spaces else "-", " ").split())
    plain = " ".join(re.split(r"[\s_~-]+", without_accents(answer)))
    if is_sound and _UNNAMED_SOUND.fullmatch(plain):
        return ""
    is_named = any(map(str.isalpha, answer)) and not _UNNAMED.fullmatch(plain)
    return answer if is_named and not _MADE_BY_A_PROGRAM.search(plain) else ""


def answers_from(file_names: Sequence[str], *, is_sound: bool = False) -> list[str]:
    """Where most names begin with a number and no two with the same, those only give the order."""
    answers = [answer_from(name, is_sound=is_sound) for name in file_names]
    numbers = [match[0].lstrip("0") for name in file_names if (match := re.match(r"\d+", name))]
    if len(set(numbers)) == len(numbers) > max(2, len(file_names) / 2):
        return [re.sub(r"^\d{1,3} ", "", answer) for answer in answers]
    return answers


def natural_order(name: str) -> list[tuple[str, int]]:
    """As a file manager sorts: 2 before 10."""
    parts = re.findall(r"(\d{1,18})|(\D+)", without_accents(name))
    return [(text, int(number or 0)) for number, text in parts]
