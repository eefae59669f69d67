"""The words that stand in sheets. All languages are read, whichever the user speaks."""

import re
from enum import Enum, auto
from functools import lru_cache

from quizeditor.formats.source import Role
from quizeditor.i18n import language
from quizeditor.model import Kind
from quizeditor.text.cleaning import without_accents

# What is written is part of the format, and not of a catalogue: it must be read back anywhere.
_LANGUAGES = ("en", "sl", "de", "it")
_WRITTEN = {
    "question": ("Question", "Vprašanje", "Frage", "Domanda"),
    "answer": ("Answer", "Odgovor", "Antwort", "Risposta"),
    "also": ("Also right", "Pravilno tudi", "Auch richtig", "Anche corretta"),
    "choice": ("Choice", "Možnost", "Auswahl", "Opzione"),
    "key": (
        *("Right choice (letter)", "Pravilna možnost (črka)"),
        *("Richtige Auswahl (Buchstabe)", "Opzione corretta (lettera)"),
    ),
    "topic": ("Topic", "Tema", "Thema", "Argomento"),
    "explanation": ("Explanation", "Razlaga", "Erklärung", "Spiegazione"),
    "picture": ("Picture", "Slika", "Bild", "Immagine"),
    "alt": ("Picture description", "Opis slike", "Bildbeschreibung", "Descrizione dell'immagine"),
    "credit": ("Picture source", "Vir slike", "Bildquelle", "Fonte dell'immagine"),
    "answer-picture": (
        "Answer picture",
        "Slika odgovora",
        "Antwortbild",
        "Immagine della risposta",
    ),
    "kind": ("Type", "Vrsta", "Typ", "Tipo"),
    "open kind": ("open", "odprto", "offen", "aperta"),
    "choice kind": ("choice", "izbirno", "Auswahl", "a scelta"),
    "true-false kind": ("true/false", "drži/ne drži", "wahr/falsch", "vero/falso"),
}


class Word(Enum):
    QUESTION = auto()
    ANSWER = auto()
    CHOICE = auto()
    RIGHT = auto()
    WRONG = auto()
    ALSO = auto()
    OTHER = auto()
    PICTURE = auto()
    DESCRIPTION = auto()
    CREDIT = auto()
    EXPLANATION = auto()
    TOPIC = auto()
    KIND = auto()
    TEXT = auto()
    LABEL = auto()
    BOOKKEEPING = auto()
    PUPIL = auto()
    FILLER = auto()


# Without accents. A "*" stands for an ending.
_STEMS = {
    Word.QUESTION: "question questions vprasanj* pitanj* frage fragen fragestellung domand* "
    "pregunta* pergunta* prompt stem statement trdit* tvrdnj* aussage* affermazion* enunci* "
    "quesit* enonce nalog* zadat* aufgabe* front term pojem begriff vorderseite q ques",
    Word.ANSWER: "answer* ans odgovor* odg antwort* rispost* reponse* respuest* respost* response* "
    "back definition definicija definizione ruckseite",
    Word.CHOICE: "choice* option options opt izbir* izbor* moznost* mogucnost* opcij* ponu[dj]* "
    "auswahl* wahl opzion* scelt* alternativ* variant* moe?glichkeit* optionen opcion* choix "
    "proposition* possib*",
    Word.RIGHT: "correct* right pravil* prav pravi prava to[c]a?n* tacan tacn* isprav* richtig* "
    "korrekt* corrett* giust* esatt* resit* rjesenj* resenj* loe?sung* solution* soluzion* "
    "solucion* key kljuc bonne* juste* accept* sprejem* true chiave musterlo[a-z]{4,7}",
    Word.WRONG: "wrong incorrect* napac* nepravil* narobe netoc* netac* pogres* kriv* falsch* "
    "sbagliat* errat* distra[ck]t* distratt* ablenk* false fals[ao]s? mauvaise* fausse*",
    Word.ALSO: "also tudi auch anche alternate",
    Word.OTHER: "other another ostal* drug[aeio]? altr[aeio] weitere* andere*",
    Word.PICTURE: "image* img picture* pic photo* foto* slik* bild bilder immagin* il+ustra* "
    "figur*",
    Word.DESCRIPTION: "alt descri* opis* beschreibung caption didascalia",
    Word.CREDIT: "credit* copyright source vir izvor quelle fonte fuente licen*",
    Word.EXPLANATION: "expl[ai][nc]* razlag* pojasn* obrazloz* objasn* erklae?r* erlauter* "
    "spiegaz* feedback comment* komentar* kommentar* begrund* rationale",
    Word.TOPIC: "topic* categor* kategor* tema teme thema themen theme subject predmet podro[c]j* "
    "podrucj* fach materia argoment* sklop poglavj* kapitel chapter capitol* section sezione "
    "genre bereich gebiet round runde krog unit lesson block bloque snov sujet",
    Word.KIND: "type tip tipo typ vrsta kind art",
    Word.TEXT: "text* tekst besedilo testo content vsebina title",
    Word.LABEL: "id nr no num number numbers nummer numero st stevilka zap rb index idx letter* "
    "crka slovo buchstabe letra lettre",
    Word.BOOKKEEPING: "time seconds cas zeit tempo tiempo temps vrijeme point* tock* punkt* punt* "
    "score marks level difficult* tezavnost schwierigkeit* width height audio video count typing",
    Word.PUPIL: "pupil* student* your my ucen[ck]* dijak* tvoj* moj schue?ler* deine meine alunn* "
    "tua mia",
    Word.FILLER: "the of for is s za der die das zur des di del della dell de la du en link url "
    "file datoteka datei name ime path max characters [a-z]",
}
_PATTERN = re.compile(
    "|".join(
        f"(?P<{word.name}>{'|'.join(stems.replace('*', '[a-z]{0,5}').split())})"
        for word, stems in _STEMS.items()
    )
)
# German, and programmers, write two words as one.
_COMPOUND = re.compile(
    r"\b(fragen?|antwort|bild|losungs|themen|question|answer|correct|option|choice|wrong|image"
    r"|schuler)"
    r"(?=text|typ|art\b|bild|mo|opti|besch|quel|num|buch|ans|antw|url|geb|ber|datei|[a-f]\b)"
)
_ASIDE = re.compile(r"\s[-–]\s|[(\[\n]")
_OR = re.compile(r"\s*/\s*| (?:or|ali|oder|o) ", re.IGNORECASE)
_LANGUAGE = re.compile(
    r"(?:sloven|slowen|engl|angle|ingle|deutsch|german|nem[sš]|tedesc|ital[ij]|fran[czç]|french"
    r"|span|špan|spagn)\w{0,8}",
    re.IGNORECASE,
)
_LONGEST_HEADING = 200
_TRUE = {"true", "t", "yes", "da", "drzi", "prav", "pravilno", "res", "tocno", "wahr", "richtig"}
_TRUE |= {"ja", "vero", "v", "si", "vrai", "oui", "verdadero", "correct", "p", "w", "r"}
_TRUE |= {"stimmt"}
_FALSE = {"false", "f", "no", "ne", "ne drzi", "narobe", "napacno", "nepravilno", "ni res", "n"}
_FALSE |= {"netocno", "falsch", "nein", "falso", "faux", "non", "incorrect", "wrong"}
_FALSE |= {"stimmt nicht"}
TRUTHS_BY_DIGIT = {"1": True, "0": False}
_KINDS = {
    Kind.TRUE_FALSE: r"true|^t.?f$|^v.?f$|bool|drzi|wahr|vero|vrai|verdad|tocno|prav.*(nar|nap)",
    Kind.OPEN: r"open|blank|short|fill|odprt|kratk|offen|kurz|apert|otvor|abiert|ouvert",
    Kind.CHOICE: r"choice|check|^mc|multi|izbir|izbor|wahl|scelta|choix",
}


def written(key: str) -> str:
    return _WRITTEN[key][_LANGUAGES.index(language()) if language() in _LANGUAGES else 0]


def is_own_key(heading: str) -> bool:
    return heading in _WRITTEN["key"]


@lru_cache(maxsize=1024)
def words_of(heading: str) -> frozenset[Word | None]:
    """None stands for a word that is not known. What is in brackets, or after a dash, is aside."""
    if len(heading) > _LONGEST_HEADING:
        return frozenset([None])
    main = _ASIDE.split(heading)[0].replace("#", " nr ")
    spaced = without_accents(re.sub(r"(?<=[a-z])(?=[A-Z])|[\W\d_]+", " ", main))
    matches = map(_PATTERN.fullmatch, _COMPOUND.sub(r"\1 ", spaced).split())
    return frozenset(Word[each.lastgroup or ""] if each else None for each in matches) - {
        Word.FILLER
    }


def role_of(heading: str) -> Role | None:
    """By the heading alone. None where it says nothing."""
    words = words_of(heading)
    answering = words & {Word.ANSWER, Word.CHOICE, Word.RIGHT, Word.WRONG}
    if len(heading) < 30 and offers_true_and_false(heading):
        return Role.ANSWER
    if not words - {None} or (None in words and len(_ASIDE.split(heading)[0].split()) > 4):
        return None
    if Word.BOOKKEEPING in words:
        return Role.IGNORED
    if Word.PICTURE in words:
        if Word.DESCRIPTION in words or Word.CREDIT in words:
            return Role.ALT if Word.DESCRIPTION in words else Role.CREDIT
        if Word.CHOICE in words:
            return Role.IGNORED
        return Role.ANSWER_PICTURE if answering or Word.EXPLANATION in words else Role.PICTURE
    if Word.EXPLANATION in words:
        return Role.EXPLANATION
    if Word.KIND in words:
        return Role.KIND
    if Word.WRONG in words:
        return Role.ANSWER if Word.RIGHT in words else Role.WRONG
    if Word.RIGHT in words:
        return Role.KEY if words & {Word.CHOICE, Word.LABEL} else Role.ANSWER
    if answering:
        if Word.LABEL in words and not re.search(r"\d", heading):
            return Role.KEY
        is_another = Word.ANSWER in words and "alternativ" in heading.lower()
        return Role.CHOICE if Word.CHOICE in words and not is_another else Role.ANSWER
    if Word.LABEL in words:
        return Role.IGNORED
    if Word.TOPIC in words:
        return Role.TOPIC
    return Role.QUESTION if Word.QUESTION in words else None


def truth_of(text: str) -> bool | None:
    word = without_accents(text[:20]).rstrip(".")
    return True if word in _TRUE else False if word in _FALSE else None


def is_ticked(text: str) -> bool:
    return text.lower() in ("x", "1", "*", "+", "✓", "✔", "y") or bool(truth_of(text))


def is_mark(text: str) -> bool:
    """Whether it says yes or no."""
    return is_ticked(text) or text == "0" or truth_of(text) is False


@lru_cache(maxsize=64)
def kind_of(text: str) -> Kind | None:
    word = without_accents(text[:60])
    return next((kind for kind, pattern in _KINDS.items() if re.search(pattern, word)), None)


def are_true_and_false(texts: list[str]) -> bool:
    return len(texts) == 2 and min(map(len, texts)) > 1 and mean_true_and_false(texts)


def mean_true_and_false(texts: list[str]) -> bool:
    """Their initials too."""
    return list(map(truth_of, texts)) == [True, False]


def offers_true_and_false(heading: str) -> bool:
    """As "T/F" and "Richtig oder falsch?" do."""
    return mean_true_and_false(_OR.split(heading.strip("?: ")))


def is_plural(heading: str) -> bool:
    return bool(re.search(r"(?:s|i|en|e)\W*$", heading.lower()))


def is_language(heading: str) -> bool:
    return bool(_LANGUAGE.fullmatch(heading))
