"""What the names in home-made quiz XML tend to mean, in Slovenian, Croatian, English, German and
Italian, with a little French, Spanish and Portuguese."""

import re
from enum import Enum, auto
from functools import lru_cache

from quizeditor.text.cleaning import without_accents


class Sense(Enum):
    QUIZ = auto()
    QUESTION = auto()
    ITEM = auto()
    TEXT = auto()
    ANSWER = auto()
    CHOICE = auto()
    RIGHT = auto()
    WRONG = auto()
    PICTURE = auto()
    FILE = auto()
    DESCRIPTION = auto()
    CREDIT = auto()
    EXPLANATION = auto()
    TOPIC = auto()
    NAME = auto()
    AUTHOR = auto()
    LANGUAGE = auto()
    SCORE = auto()
    COUNT = auto()
    LABEL = auto()
    BOOKKEEPING = auto()
    SETTING = auto()
    REMARK = auto()  # bookkeeping too, but in words about one question


ANSWERING = (Sense.ANSWER, Sense.CHOICE, Sense.RIGHT, Sense.WRONG)
# What is about a question, and neither asks nor answers it.
ASIDE = (
    *(Sense.BOOKKEEPING, Sense.LABEL, Sense.SCORE, Sense.COUNT, Sense.LANGUAGE, Sense.AUTHOR),
    *(Sense.TOPIC, Sense.EXPLANATION, Sense.PICTURE, Sense.CREDIT, Sense.DESCRIPTION),
)
# The outermost elements of common XML that is no quiz, however many questions its text asks.
OTHER_XML = frozenset(
    {"html", "svg", "rss", "feed", "RDF", "urlset", "project", "schema", "stylesheet", "plist"}
)
_LONGEST_NAME, _LONGEST_FLAG = 200, 40

# Without accents. A stem is found anywhere in a name; one that ends in "." must be a whole word.
_STEMS = {
    Sense.QUIZ: "quiz kviz test. exam. trivia questionario vprasalnik upitnik",
    Sense.QUESTION: "question vpras pitanj frage domand quesit pregunt prompt stem. statement "
    "trditev tvrdnj aussage affermazion q. qtext v. vpr. ques. quest. query front. questao pergunt",
    Sense.ITEM: "item entry nalog zadat aufgabe eserciz task. card kartic karte. record row. "
    "eintrag voce. problem exercise",
    Sense.TEXT: "text tekst besedil testo content vsebin sadrzaj inhalt contenut body. wording "
    "txt. value. vrednost wert. valore enunciat t.",
    Sense.ANSWER: "answer odgovor antwort rispost reponse respuest respost response reply ans. "
    "odg. a. o. antw. risp. back.",
    Sense.CHOICE: "choice option izbir izbor moznost mogucnost opcij ponud auswahl wahl. opzion "
    "scelt alternativ variant moglichkeit moeglichkeit opt. opcion",
    Sense.RIGHT: "correct right pravil prav. pravi. tocan tocn tacan tacn ispravn ispravan richtig "
    "korrekt corret giust esatt resit rjesenj resenj losung loesung solution soluzion solucion "
    "key. kljuc schlussel ok. true. good. valid. accept sprejem rezultat result. ergebnis",
    Sense.WRONG: "wrong incorrect napac nepravil narobe netoc netac pogres kriv falsch sbagliat "
    "errat distra[ck]t distratt ablenk false. bad. fake. dummy decoy lazn fals[aeio]\\b",
    Sense.PICTURE: "image img picture pic. photo foto slik slicic bild immagin ilustra illustra "
    "figur grafik graphic imagen media.",
    Sense.FILE: "src file datotek datei url href path pfad percorso pot.",
    Sense.DESCRIPTION: "alt. descri desc. opis beschreib caption didascal navodil intro uvod "
    "instruct anleitung istruzion uput",
    Sense.CREDIT: "credit copyright source vir. izvor quelle fonte licen",
    Sense.EXPLANATION: "expla razlag pojasn obrazloz objasn erklar erklaer erlauter spiegaz "
    "feedback comment komentar kommentar begrund rationale",
    Sense.TOPIC: "topic categor kategor tema. thema theme subject predmet podroc podruc fach. "
    "materia argoment sklop poglavj kapitel chapter capitol section sezion group skupin grup "
    "bereich gebiet round. runde. krog. unit. lekcij lesson",
    Sense.NAME: "title naslov titel titol titre name. ime. naziv nome. bezeichnung heading",
    Sense.AUTHOR: "author avtor autor verfasser creator ucitelj teacher",
    Sense.LANGUAGE: "lang. language jezik sprache lingua",
    Sense.SCORE: "point tock bod. bodov punkt punt[ieo] score fraction weight grade mark. marks.",
    Sense.COUNT: "count\\b total stevilo broj. anzahl numero. size. skupaj ukupno",
    Sense.LABEL: "id. nr. no. n. num. number. nummer st. stevilka zap. rb. index indeks indice "
    "label oznaka letter crka slovo buchstabe lettera",
    Sense.BOOKKEEPING: "type. tip. tipo. typ. vrsta kind. art. level. nivo stopnj tezav tezin "
    "difficul difficol schwierig livello razred class. klasse time. cas. vrijeme zeit tempo "
    "seconds. date. datum data. shuffle random visible active aktiv enabled selected width height "
    "sirina visina breite hoehe format version colou?r barva",
    Sense.SETTING: "setting param. params. parameter config meta. metadata nastavit postavk "
    "einstellung impostazion",
    Sense.REMARK: "hint namig pomoc hinweis tipp. suggeriment aiuto tag. tags. keyword sound zvok "
    "audio video note. notes. opomb instruct navodil anleitung istruzion uput",
}
_TRUE = "true yes y 1 x da d ja j si sim oui s t ok + checked on vero wahr drzi res p r v"
_FALSE = "false no n 0 ne nein nao non f - off falso"

_ORDINAL = re.compile(
    r"\b(?:first|second|third|fourth|last|\d(?:st|nd|rd|th)"
    r"|(?:prv|drug|tretj|trec|cetrt|cetvrt|zadnj)[aeio]"
    r"|(?:erst|zweit|dritt|viert|letzt)e[nrs]?|(?:prim|second|terz|quart|ultim)[ao])\b"
)


def _pattern(stems: str) -> re.Pattern[str]:
    parts = (rf"\b{stem[:-1]}\b" if stem.endswith(".") else stem for stem in stems.split())
    return re.compile("|".join(parts))


_PATTERNS = {sense: _pattern(stems) for sense, stems in _STEMS.items()}


@lru_cache(maxsize=4096)
def senses_of(name: str) -> frozenset[Sense]:
    """For one name, or for all the names of a path together."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W\d_]+", " ", name[:_LONGEST_NAME])
    words = without_accents(spaced)
    senses = {sense for sense, pattern in _PATTERNS.items() if pattern.search(words)}
    if Sense.WRONG in senses or "copyright" in words:
        senses.discard(Sense.RIGHT)  # "incorrect" holds "correct"
    if Sense.REMARK in senses:
        senses.add(Sense.BOOKKEEPING)
    if "optional" in words:
        senses.discard(Sense.CHOICE)
    if Sense.DESCRIPTION in senses and "alternativ" in words:
        senses.discard(Sense.CHOICE)
    return frozenset(senses)


def has_ordinal(text: str) -> bool:
    """As "the second" has."""
    return bool(_ORDINAL.search(without_accents(text[:_LONGEST_NAME])))


def truth_of(value: str) -> bool | None:
    """What a flag's value says, or None if it is no flag's value."""
    word = without_accents(value.strip()[:_LONGEST_FLAG])
    if word in _TRUE.split():
        return True
    if word in _FALSE.split() or not word:
        return False
    if re.fullmatch(r"-?\d+([.,]\d+)?%?", word):
        return float(word.rstrip("%").replace(",", ".")) > 0
    senses = frozenset() if " " in word else senses_of(word)
    if Sense.WRONG in senses or word == "ne drzi":
        return False
    return Sense.RIGHT in senses or None


def opposite_of(value: str) -> str:
    """The word for "false" that goes with a word for "true"."""
    pairs = {"true": "false", "yes": "no", "da": "ne", "ja": "nein", "si": "no", "sì": "no"}
    pairs |= {"p": "n", "t": "f", "r": "f", "v": "f"}
    opposite = pairs.get(value.lower(), "0" if value[:1].isdigit() else "")
    return (
        opposite.upper() if value.isupper() else opposite.title() if value.istitle() else opposite
    )
