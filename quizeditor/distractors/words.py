"""The words by which questions are understood: English, Slovenian, German and Italian.

All languages are read at once, in lower case and without accents.
"""

import re

from quizeditor.text.cleaning import without_accents


def _listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = _listed(
    "the a an to der die das den dem des ein eine einen einem einer sich il lo la i gli le l un "
    "uno una les une el los las"
)
# What may stand before a name, which stays the same: "ob Savi", "reka Sava", "Queen Elizabeth".
BEFORE_A_NAME = ARTICLES | _listed(
    "in at on from by near v na ob pri iz od do z s im am an aus von vom bei nach zu di da del "
    "della dal nel nella sul sulla al alla river lake mount king queen emperor pope saint st sir "
    "dr president reka reki reko jezero gora kralj kraljica cesar cesarica papez sveti sv "
    "predsednik fluss konig konigin kaiser kaiserin papst sankt prasident fiume lago monte re "
    "regina imperatore papa san santa presidente"
)
# What joins a task to its word, where no question mark shows it: "Past simple of go".
LINKING = _listed("of for od za von fur zu di per")
# Nouns that ask for the same sort of thing, by the first of them.
SAME_SUBJECT = {
    word: words.split()[0]
    for words in (
        "city town capital",
        "mesto glavno prestolnica",
        "stadt hauptstadt landeshauptstadt",
        "citta capitale capoluogo",
        "country state",
        "land staat",
        "paese stato nazione",
        "mountain peak",
        "gora vrh",
        "berg gipfel",
        "monte montagna vetta",
    )
    for word in words.split()
}
# What a question asks for, by the word that asks.
ASKING = {
    word: sort
    for sort, words in {
        "who": "who whom whose kdo koga komu cigav cigava wer wen wem wessen chi",
        "where": "where kje kam kod wo wohin woher dove",
        "when": "when kdaj wann quando",
        "why": "why zakaj cemu warum wieso weshalb wozu perche",
        "how": "how kako koliko kolikokrat wie wieviel come quanto quanta quanti quante",
        "what": "what which name kaj cesa cem kateri katera katero katere katerem katerega "
        "katerih katerim kaksen kaksna kaksno kaksne imenuj was welche welcher welches welchem "
        "welchen wofur womit woraus nenne che cosa cos qual quale quali",
    }.items()
    for word in words.split()
}
# These do not say what sort of thing the answer is.
_EMPTY = _listed(
    "is are was were s do does did has have had can could will would be been of in on at for by "
    "with from and or it its this that these those you we they he she his her their there many "
    "much called call named known kind type following most largest biggest smallest longest "
    "highest first last only main famous best je so sta bil bila bilo bili se ima imajo v na z od "
    "do za iz po pri o ta te ali lahko imenuje imenujejo imenujemo ime recemo pravimo prvi prva "
    "prvo ist sind war waren hat haben wird werden wurde wurden man es im am aus von vom mit fur "
    "zu zum zur auf bei und oder heisst heissen nennt lautet viele viel gibt erste e sono era fu "
    "ha hanno si di del della dei delle da dal nel nella per con su chiama chiamano questo questa "
    "piu primo prima"
)
# Superlatives and nationalities stand before the noun that tells.
_ADJECTIVE = re.compile(
    r"naj\w+s[aeio]|najv\w+|\w{3,}ste[nrs]?|\w{4,}(?:est|sk[aeio]m?|sche[nrsm]?|ian|ish|ean|can)"
)
_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=\w{3})(?:[eo]m|e[ns]|[aeious])$")

_ONE = r"an?|one|any|some|two|three|four|five|\d|at least"
# Many answers are right, and the question lists only some.
_ANY_OF_MANY = re.compile(
    rf"\b(?:(?:name|give|list|state|mention|write(?: down)?|suggest) (?:me )?(?:{_ONE})"
    r"|(?:what is|what s|name|give) (?:one|another)|an example|examples? of"
    r"|nastej(?:te)?|(?:navedi|imenuj|napisi|povej|zapisi|poimenuj)(?:te)? "
    r"(?:en\w{0,3}|vsaj|dv[ae]|tri|stiri|pet|nekaj|kak\w*|poljub\w+|primer\w*|\d)"
    r"|(?:nennen?|gib|geben|schreiben?)(?: sie)? "
    r"(?:ein\w{0,2}|irgend\w+|zwei|drei|vier|funf|mindestens|\d)|ein beispiel|beispiele"
    r"|elenca(?:te|re)?|(?:nomina|cita|indica|scrivi|dimmi)(?:te|re)? "
    r"(?:un[oa]?|due|tre|quattro|almeno|alcun[ei]|\d)|un esempio)\b"
)
# Whatever has nothing to do with the question is a right answer to it.
_NEGATED = re.compile(
    r"\b(?:which|what|who|kater\w+|kaj|kdo|welche\w?|was|wer|qual[ei]?|cosa|chi)\b.*"
    r"\b(?:not|\w+n t|never|cannot|ni|niso|nista|ne|nima\w*|nicht|kein\w*|nie|non)\b"
    r"|\b(?:except|odd one|razen|vsiljiv\w+|ausser|tranne|eccetto|intruso)\b"
)
# Many numbers are right, as for "a multiple of 5" or "an even number"...
_NUMBER = r"\b(?:numbers?|integer|(?:pra)?stevil[oa]|(?:prim)?zahl|numero)\b"
_PROPERTY = (
    r"(?<!\d )\b(?:even|odd|prime|(?:great|larg|bigg|small|high|low)er|less|more|between|below"
    r"|above|sod[oa]|lih[oa]|vecje|manjse|med|(?:un)?geraden?|grosser|kleiner|zwischen|pari"
    r"|dispari|primo|maggiore|minore|piu|tra|fra)\b"
)
_ANY_NUMBER = re.compile(
    rf"{_NUMBER}.*{_PROPERTY}|{_PROPERTY}.*{_NUMBER}|\b(?:(?:a|common) factor|factors? of"
    r"|divisors?|multiples?|divisible|delitelj\w*|veckratnik\w*|deljiv\w*|prastevilo|teiler"
    r"|vielfache\w*|teilbar|primzahl|divisor[ei]|multipl[oi]|divisibile)\b"
)
# ...unless one of them is singled out.
_ONE_NUMBER = re.compile(
    r"\b(?:(?:great|larg|bigg|small|high|low)est|least|first|second|third|next|only|how many|sum"
    r"|halfway|naj\w+|prv[io]|drug[io]|tretj[ie]|naslednj[ie]|edin[io]|koliko|vsot[ao]"
    r"|(?:gross|klein|ers|zwei|drit|nachs)te[nrs]?|einzige|wie viele|summe|mitte|massimo|minimo"
    r"|quanti|somma|unico)\b"
)
_HAS_ROOTS = re.compile(r"(?:\b|\d)[a-z](?:[²³⁴]|\^\{?\d)[^=]{0,60}=|\|[^|=]{1,20}\| ?=")
_INEQUALITY = re.compile(r"(?:\b|\d)[a-z]\b[^=<>]{0,20}[<>≤≥]|[<>≤≥] ?(?:[a-z]\b|_|\?|□)")
_MARGIN = re.compile(r"±|\+ ?/ ?-|\+-")
_TRANSLATING = re.compile(r"translat\w+|preved\w+|prevod|ubersetz\w+|tradu[cz]\w+")
_MUTUAL = re.compile(
    r"opposite|antonym|synonym|nasprot\w+|protipomenk\w|sopomenk\w|gegenteil|contrario|sinonimo"
)
_LANGUAGE = re.compile(
    r"engl\w+|german|italian\w*|sloven\w+|french|spanish|latin\w*|angle\w+|nems\w+|italij\w+"
    r"|franc\w+|span\w+|deutsch\w*|italien\w+|slowen\w+|franz\w+|latein\w*|inglese|tedesco"
)
_QUESTION_MARK = re.compile(r"question mark|vprasaj|fragezeichen|punto (?:interrog|di domanda)")


def words_of(text: str) -> list[str]:
    return _WORD.findall(without_accents(text))


def stem(word: str) -> str:
    """The same for "reka" and "reki", and for "river" and "rivers"."""
    return _ENDING.sub("", word) if word.strip("ivx") else word


def is_telling(word: str) -> bool:
    """Whether it may say what a question is about, as "river" does and "largest" does not."""
    is_small = word in _EMPTY or word in ARTICLES or word in ASKING
    return not (is_small or len(word) < 3 or word.isdigit() or _ADJECTIVE.fullmatch(word))


def has_many_answers(text: str) -> bool:
    """Whether it is like "Name a river", "Which is not a mammal?" or "How high (± 50 m)?"."""
    words = " ".join(words_of(text))
    return bool(_ANY_OF_MANY.search(words) or _NEGATED.search(words) or _MARGIN.search(text))


def has_many_numbers(text: str) -> bool:
    """Whether it is like "Which number is greater than 10?" or "Solve x² − 5x + 6 = 0"."""
    words = " ".join(words_of(text))
    is_open = _ANY_NUMBER.search(words) or _HAS_ROOTS.search(text) or _INEQUALITY.search(text)
    return bool(is_open and not _ONE_NUMBER.search(words))


def translates_either_way(wording: str) -> bool:
    """As "Translate: …" does, and "Translate into German: …" does not."""
    words = words_of(wording)
    return any(map(_TRANSLATING.fullmatch, words)) and not any(map(_LANGUAGE.fullmatch, words))


def fits_both_ways(wording: str) -> bool:
    """Whether it also asks for the term, if that is swapped with its answer."""
    return translates_either_way(wording) or any(map(_MUTUAL.fullmatch, words_of(wording)))


def names_question_mark(text: str) -> bool:
    return bool(_QUESTION_MARK.search(without_accents(text)) or re.search(r"\?\W*\w|\W\?", text))
