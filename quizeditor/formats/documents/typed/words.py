"""The words that give a test its shape, in Slovenian, English, Italian and German."""

import re


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_RIGHT = r"pravil(?:ni|en|na|no)|correct|right|richtige?|korrekte?|corrett[aoe]|esatt[aoe]|giusta"
_ANSWER = (
    rf"(?:the |la |die )?(?:(?:{_RIGHT}|model|sample) )?"
    r"(?:odgovor[ai]?|odg\.?|rešit(?:ev|vi|ve)|answers?|ans\.?|solution|key|rispost[ae]|risp\.?"
    rf"|soluzione|(?:muster)?(?:antwort|lösung)(?:en)?)(?: (?:{_RIGHT}))?"
)
_QUESTION = r"vprašanje|naloga|question|task|domanda|quesito|esercizio|frage|aufgabe"
_EXPLANATION = (
    r"razlaga|pojasnilo|obrazložitev|explanation|feedback|rationale|spiegazione|erklärung"
    r"|erläuterung|begründung|motivation|motivazione"
)
_TOPIC = r"tema|poglavje|sklop|kategorija|topic|category|argomento|categoria|thema|kategorie"
_POINTS = r"točk[aei]?|t\.?|points?|pts?\.?|marks?|punt[oi]|punkte?|pkt\.?|p\.?"
# What may stand around the letters in "Pravilna odgovora sta a in c" or "B und C sind richtig".
_AROUND_KEY = (
    rf"{_RIGHT}|odgovor[ai]?|answers?|rispost[ae]|antwort(?:en)?|options?|opzione|možnost|lettera?"
    r"|črka|buchstabe|je|sta|so|is|are|ist|sind|lautet|è|sono|the|la|le|die"
)
_LETTERS = r"\(?[a-hč]\)?(?:(?:, ?| (?:in|and|und|e) )\(?[a-hč]\)?){0,7}"
_WRONG = r"napač(?:en|n[aei])|nepravil(?:en|n[aei])|wrong|incorrect|falsche"
_OFFERED = r"odgovor[ai]?|možnosti?|answers?|options?|choices?|antwort(?:en)?|option(?:en)?"
_WRONG_ANSWER = (
    rf"(?:(?:{_WRONG}) (?:{_OFFERED})|(?:rispost|opzion)[aei] (?:errat|sbagliat)[ae]"
    r"|distra[ck]tor(?:s|en)?|distrattor[ei])(?: \d)?"
)

AROUND_KEY = _pattern(_AROUND_KEY)
WRONG_ANSWER = _pattern(rf"{_WRONG_ANSWER} ?:\s*")
WRONG_HEADER = _pattern(rf"{_WRONG_ANSWER}:?")
ABOVE_CHOICES = _pattern(
    r"(?:options|choices|možnosti|možni odgovori|opzioni|optionen|antwortmöglichkeiten) ?:"
)
ANSWER = _pattern(
    rf"[✓✔✅→ ]*+(?:(?:{_ANSWER}|(?:{_RIGHT})(?: option| choice)?)"
    r"(?: (?:je|is|è|ist))? ?(?:[:=]|[-–—] )"
    rf"|(?:{_ANSWER}|{_RIGHT}) (?:(?:{_AROUND_KEY}) ){{0,4}}(?={_LETTERS}\.?$)"
    r"|(?:odg|ans|risp)\. )\s*"
)
ANSWER_WITHIN = _pattern(rf"(?<=[?.!_…)\t])\s{{0,9}}[(\[]?(?:{_ANSWER}) ?:")
SHORT_ANSWER = re.compile(r"(?:[AOR]:|→|=>|->)\s+")
EXPLANATION = _pattern(rf"(?:{_EXPLANATION}) ?:\s*")
TOPIC = _pattern(rf"(?:{_TOPIC}) ?:\s*(?=\S)")
QUESTION = _pattern(
    rf"(?:(?:{_QUESTION}|q\.?) ?(?:št\. ?|n[or]?[.°] ?|#)?(\d{{1,6}})(?: ?[.:)–-]|\s|$)"
    rf"|(\d{{1,6}})\. ?(?:{_QUESTION}) ?(?:[.:–-]|$|(?=\())|(?:{_QUESTION}|q) ?:)\s*"
)
SHORT_QUESTION = re.compile(r"[VDF]:\s+")
KEY_HEADING = _pattern(
    rf"(?:{_ANSWER}|ključ|solutions|soluzioni|chiave|griglia|correttore|lösungs\w+|musterlösung"
    r"|antwortschlüssel)(?: \(?(?:key|sheet|to|for|and|nalog|testa|kviza|preizkusa|odgovorov|za|in"
    r"|točkovnik|del|dei|delle|degli|di|e|zu[mr]?|für|und)(?: [^\W\d]{1,14}){0,3}\)?)?"
    r" ?(?:[:.–-]\s*|$)"
)
QUESTION_HEADER = _pattern(rf"(?:{_QUESTION}|vprašanja|questions|domande|fragen):?")
ANSWER_HEADER = _pattern(rf"(?:{_ANSWER}|{_RIGHT}):?")
EXPLANATION_HEADER = _pattern(rf"(?:{_EXPLANATION}):?")
TOPIC_HEADER = _pattern(rf"(?:{_TOPIC}):?")
POINTS_HEADER = _pattern(rf"(?:{_POINTS}):?")
AND = _pattern(r"\s*[,;+&/]\s*|\s+(?:in|ter|and|und|e(?=\s))\s+|\s+")

RIGHT_BEFORE = re.compile(r"(?:\*(?!\*)|[✓✔✅☑☒]\ufe0f?|\[[xX]\])\s*(?=\S)")
RIGHT_AFTER = _pattern(
    rf"(?:(?<!\*)\*|[✓✔✅☑☒]\ufe0f?|[(\[](?:{_RIGHT}|{_ANSWER}|prav|x|\*)!?[)\]]"
    rf"|(?:<-+|←) ?(?:{_RIGHT})?)$"
)
WRONG_AFTER = _pattern(
    r"(?:[✗✘❌]|[(\[](?:napačno|nepravilno|narobe|wrong|incorrect|falsch|errat[ao]|sbagliat[ao])"
    r"[)\]])$"
)
POINTS = _pattern(
    rf"(?:^/ ?\d{{1,2}}$|[(\[][_ /]{{0,12}}\d{{1,2}}(?:[.,]\d)? ?(?:{_POINTS})[)\]]"
    rf"|(?:_{{2,12}} ?|\t)/ ?\d{{1,2}}(?: ?(?:{_POINTS}))?|\t\d{{1,2}} ?(?:{_POINTS}))"
)
_FIELD = (
    r"ime in priimek|priimek in ime|ime|priimek|razred|oddelek|datum|točke|število točk|ocena"
    r"|dosežene točke|možne točke|odstotki|podpis|kriterij|(?:first |last |full |student )?name"
    r"|surname|class|date|points|score|total|grade|nome e cognome|cognome e nome|nome|cognome"
    r"|classe|data|punti|punteggio|voto|vorname|nachname|klasse|punkte|punktzahl|note"
)
FIELD = _pattern(
    rf"(?:{_FIELD}) ?(?::[\s\d./]*+(?:$|[_…]|(?<=\.\.\.)|[a-d]?\s*+(?:$|(?:{_FIELD}) ?:))"
    r"|_{3}|\.{4}|…)"
)
RULE = re.compile(r"[-_.…=*—–\s]{3,}+")
WRITING_ROOM = re.compile(r"_{3}|\.{4}|…{2}")
INSTRUCTION = _pattern(
    r"\(?(?:utemelji|pojasni|razloži|opiši|naštej|navedi|napiši|zapiši|obkroži|izberi|označi"
    r"|dopolni|izračunaj|nariši|odgovori|podčrtaj|poveži|možnih|več pravilnih|explain|describe"
    r"|justify|give|list|write|circle|choose|select|tick|show|answer|discuss|calculate|draw|hint"
    r"|name (?:an?|the|one|two|three)"
    r"|spiega|motiva|descrivi|giustifica|scrivi|scegli|indica|elenca|rispondi|segna|calcola"
    r"|begründe|erkläre|erläutere|beschreibe|nenne|schreibe|kreuze|wähle|berechne|beantworte)"
    r"(?:te|n sie)?\b"
)
CHOOSE = _pattern(
    r"\b(?:izberi|obkroži|označi|choose|circle|select|tick|scegli|segna|wähle|kreuze)"
)
ARRANGE = _pattern(
    r"(?:poveži|razvrsti|uredi|match|arrange|order|put|collega|abbina|ordina|verbinde|ordne)"
    r"(?:te|n sie)?\b"
)
PICTURE = _pattern(
    r"\b(?:slik|fotografij|skic|zemljevid|graf|picture|image|photo|figur|diagram|map\b|shown"
    r"|immagin|foto|cartina|bild|abbildung|abgebildet|karte)"
)
# Only German writes a day's number with a full stop and then a capital.
MONTH_AND_YEAR = re.compile(
    r"(?:J[aä]n(?:uar|ner)|Februar|März|April|Mai|Ju[nl]i|August|(?:Septem|Okto|Novem|Dezem)ber)"
    r" \d{3,4}\.?"
)

# Each is true, then false. Yes and no come last: alone, they answer an open question.
TRUE_FALSE = (
    ("Drži", "Ne drži"),
    ("Pravilno", "Nepravilno"),
    ("Pravilno", "Napačno"),
    ("Prav", "Narobe"),
    ("Res je", "Ni res"),
    ("Res", "Ni res"),
    ("True", "False"),
    ("Vero", "Falso"),
    ("Richtig", "Falsch"),
    ("Wahr", "Falsch"),
    ("Stimmt", "Stimmt nicht"),
)
YES_NO = (("Da", "Ne"), ("Yes", "No"), ("Sì", "No"), ("Ja", "Nein"))
INITIALS = {
    ("T", "F"): ("True", "False"),
    ("V", "F"): ("Vero", "Falso"),
    ("R", "F"): ("Richtig", "Falsch"),
    ("W", "F"): ("Wahr", "Falsch"),
    ("P", "N"): ("Pravilno", "Nepravilno"),
    ("D", "N"): ("Drži", "Ne drži"),
}
_PAIRS = {(yes.lower(), no.lower()) for yes, no in (*TRUE_FALSE, *YES_NO, *INITIALS)}
_EITHER = "|".join(sorted({word for pair in _PAIRS for word in pair}, key=lambda w: (-len(w), w)))
_BOX = r"[☐☒☑□○◯]"
OFFERED_PAIR = _pattern(
    rf"(?<![^\s(\[])[(\[]?(?:({_BOX}) ?)?({_EITHER})"
    rf"(?:\s*+(?:[/|,–-]|ali|or|oder|o)\s*+|\]\s*+\[|\)\s*+\(|\s++)"
    rf"(?:({_BOX}) ?)?({_EITHER})[)\]]?[?.]?$"
)
VERDICT = _pattern(rf"(?:[(\[]({_EITHER})[)\]]|(?:(?<=[.!?])|\s[-–—→]|\t)\s*+({_EITHER}))\.?$")
KEY_VALUE = rf"(?:{_EITHER}|[a-hč](?:(?: ?[,+/] ?| (?:in|and|und|e) )[a-hč]){{0,7}})(?![^\W\d])"
_PAIR_WORDS = tuple({word for pair in _PAIRS for word in pair if len(word) > 1})
_LONGEST_PAIR = 40


def offered_pair(text: str, start: int = 0) -> re.Match[str] | None:
    """True and false at the end. The pattern is slow, so the last word is looked at first."""
    last = text[-20:].rstrip("?.)]").lower()
    if last[-2:].isalpha() and not last.endswith(_PAIR_WORDS):
        return None
    return OFFERED_PAIR.search(text, max(start, len(text) - _LONGEST_PAIR))


def is_pair(first: str, second: str) -> bool:
    """Whether two choices mean true and false."""
    both = first.lower().rstrip("."), second.lower().rstrip(".")
    return both in _PAIRS or both[::-1] in _PAIRS


def pair_with(word: str) -> tuple[str, str] | None:
    word = word.rstrip(".").capitalize()
    return next((pair for pair in TRUE_FALSE if word in pair), None)


def is_only_pair(text: str) -> bool:
    """As in "True or false?" above a list of statements."""
    match = OFFERED_PAIR.fullmatch(text.removesuffix(":")) if text[-1:] in "?:" else None
    return match is not None and is_pair(match[2], match[4])
