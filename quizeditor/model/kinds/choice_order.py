"""Tells which choices depend on their order, such as "none of these" and "A and B".

The words are English, Slovenian, German and Italian, with some Croatian, French, Spanish and
Portuguese, all read at once and without accents. A doubt counts as yes: the worst that follows is
that choices stay as the teacher wrote them.
"""

import re
import string
from collections.abc import Iterable, Sequence
from functools import cache

from quizeditor.model.content import Content, Run, pieces_of
from quizeditor.text.cleaning import in_form, without_accents

_HOW_MANY = (
    r"all both either neither none nothing not? any every(?:thing)? each others? else "
    r"vs[eia] vs[ae]k\w* ob[ae] oboje obeh nic noben\w* niti drugo ostalo "
    r"alle[sn]? beide[sn]? kein\w* nichts weder jede[rs]? andere[rs]? sonstiges "
    r"tutt[eioa] entramb[ei] ambedue nessun[oa]? niente nulla altro "
    r"sv[eia] nista nijed\w+ niti_jedan ostalo "
    r"tou[st] toutes aucune? les_deux rien autre "
    r"tod[oa]s? amb[oa]s ningun[oa]? nada otr[oa] nenhuma? outr[oa]"
)
# These point at the other choices wherever they stand.
_LISTED = (
    r"the_above above$ the_below of_these of_those of_them listed mentioned aforementioned "
    r"previous preceding foregoing "
    r"nastet\w* naveden\w* omenjen\w* zgornj\w* zgoraj ponujen\w* od_tega$ "
    r"\w*genannt\w* obig\w* oben\w* aufgefuhrt\w* vorherig\w* vorig\w* davon$ "
    r"precedent\w* \w*elencat[eio] suddett[ei] sopra$ di_quest[ei]$ "
    r"nabrojen\w* ponuden\w* ci_dessus anteriores acima"
)
_ANSWER = (
    r"answers? options? choices? alternativ\w* odgovor\w* moznost\w* izbir\w* mogucnost\w* "
    r"antwort\w* optionen moglichkeit\w* rispost[ae] opzion[ei] scelt[ae] "
    r"reponses? propositions? respuestas? opcion(?:es)? respostas? opc(?:ao|oes)"
)
_STATEMENT = (
    r"statements? sentences? trdit\w+ poved\w* tvrdnj\w+ aussagen? satze? affermazion[ei] fras[ei] "
    r"affirmations? afirmac\w+ solutions? resit\w+ losung(?:en)? soluzion[ei]"
)
_VERDICT = (
    r"(?:in)?correct\w* right wrong true false appl(?:y|ies) (?:ne)?pravil\w+ prav napac\w+ "
    r"drzi\w* velja\w* richtig\w* falsch\w* stimm\w+ trifft treffen corrett[aeio] esatt[aeio] "
    r"giust[aeio] errat[aeio] sbagliat[aeio] ver[aeio] fals[aeio]s? (?:ne)?toca?n\w* "
    r"vraie?s? fausses? corret[ao]s?"
)
_IS = r"is are je sta so ni nista niso su ist sind e sono est sont es son sao"
_AND = r"and or nor in ter ali niti und oder noch e ed o ne i ili et ou y"
_SMALL_WORDS = (
    r"the of these those them above below one two three four something given "
    r"od izmed teh tega ta te dve dva tri trije stiri stirje nekaj eno en drugi druga "
    r"der die das den dem von dieser? zwei drei vier etwas eins zu nicht "
    r"le la l il gli di del delle dei quest[aeio] due tre quattro uno una "
    r"ov\w+ de des ces les deux las los est[ao]s dos as os"
)
_ORDINAL = (
    r"first second third fourth last prv\w+ drug\w+ tretj\w+ cetrt\w+ zadnj\w+ trec\w+ "
    r"erste\w* zweite\w* dritte\w* vierte\w* letzte\w* prim[aeio] second[aeio] terz[aeio] "
    r"quart[aeio] ultim[aeio]s? premier\w* deuxieme troisieme dernier\w* primer\w+ primeir\w+ "
    r"segund[ao] tercer\w+ terceir\w+"
)
_ONLY = r"only just samo le nur solo soltanto sia sowohl als auch tako kot seulement apenas"
_PRONOUN = r"one two three dva dve beiden due deux dos"
_LONGEST_PHRASE = 120


@cache
def _any_of(*lists: str) -> str:
    """A regular expression. In a list, an underscore joins the words of a phrase."""
    return r"\b(?:{})\b".format("|".join(" ".join(lists).split()).replace("_", " "))


def _prose(content: Content) -> str:
    """Without formulas, whose letters name no choice."""
    pieces = pieces_of(content)
    return "".join(each.text if isinstance(each, Run) else " … " for each in pieces)


def _words(content: Content) -> str:
    """The first of them, with no punctuation."""
    return " ".join(re.findall(r"[^\W_]+|…", _folded(content)[:_LONGEST_PHRASE]))


def _has_only(words: str, pattern: str) -> bool:
    return not re.sub(pattern, "", words).strip()


def keeps_its_place(choice: Content) -> bool:
    """Whether it speaks of the other choices, as "all of the above" and "neither" do."""
    words = _words(choice)
    if not re.search(_any_of(_HOW_MANY), words):
        return False
    phrase = _any_of(_HOW_MANY, _ANSWER, _STATEMENT, _VERDICT, _IS, _AND, _SMALL_WORDS)
    return bool(re.search(_any_of(_LISTED), words)) or _has_only(words, phrase)


def names_positions(choices: Sequence[Content]) -> bool:
    """Whether a choice names others by their place, or they all carry letters of their own."""
    count = len(choices)
    label = (
        rf"\(?[{_letters(count)}](?:$|[.)](?! ?[a-z]\.))"  # but not the initials in "A. A. Milne"
    )
    return (
        sum(bool(re.match(label, _folded(each))) for each in choices) > 1
        or any(_lists_positions(_words(each), count) for each in choices)
        or refer_to_choices(choices, count)
    )


def _lists_positions(words: str, count: int) -> bool:
    """Whether they are nothing but "A and B", "only 2" or "the first two"."""
    if " " not in words or not re.search("[a-z]", words):
        return False  # "1,2" and "2 + 3" are values, and "first" may be a place in a race.
    glue = _any_of(_HOW_MANY, _ONLY, _ANSWER, _VERDICT, _IS, _AND, _SMALL_WORDS)
    # Each sort by itself, since "2 A" is a current.
    places = (rf"\b[{_letters(count)}]\b", rf"\b[{_digits(count)}]\b", _any_of(_ORDINAL))
    return any(re.search(each, words) and _has_only(words, f"{each}|{glue}") for each in places)


def refer_to_choices(texts: Iterable[Content], count: int) -> bool:
    """Whether any names one of `count` choices by its letter or place, as "answer B" does."""
    letters, answer = _letters(count), _any_of(_ANSWER)
    letter, capital = rf"\b[{letters}]\b", rf"(?<![\w°'’-])[{letters.upper()}](?![\w'’-])"
    judged = rf" (?:{_any_of(_IS)} )?(?:(?:not|nicht|ne|non) )?{_any_of(_VERDICT)}"
    in_any_case = (
        rf"(?<![-+*/=·−×:] )(?<![^\s(])(?<![\w)]\()[{letters}]\)",  # not f(a), nor (a + b)
        # "Answer a question" has no letter.
        rf"{answer}:? (?:{_any_of(_IS)} )?(?:{letter}(?! \w)|{letter} {_any_of(_IS, _AND)})",
        rf"{answer} [{_digits(count)}]\b(?![.,]?\d)",
        rf"{_any_of(_ORDINAL)} (?:{_any_of(_PRONOUN)} )?{answer}",
        rf"{_any_of(_ORDINAL)} {_any_of(_PRONOUN)}(?: {_any_of(_IS)}|[.,;]|$)",
        # "A true story" has none either.
        rf"(?!a {_any_of(_VERDICT)} \w)(?:{letter}|{_any_of(_ORDINAL)}){judged}",
    )
    with_capitals = (
        rf"(?i:{answer}|{_any_of(_VERDICT, _ONLY)}):? (?:{_any_of(_IS)} )?(?:la )?{capital}",
        rf"{capital}(?:,| {_any_of(_AND)}) {capital}",
        rf"(?m:^|[.;] ){capital}(?::| [–-]| {_any_of(_IS)})|\n{capital}\.",
    )
    return any(
        re.search("|".join(in_any_case), _folded(text))
        or re.search("|".join(with_capitals), _unaccented(text))
        for text in texts
    )


def _letters(count: int) -> str:
    return string.ascii_lowercase[: max(count, 1)]


def _digits(count: int) -> str:
    return "123456789"[: max(count, 1)]


def _folded(content: Content) -> str:
    return without_accents(_prose(content)).strip()


def _unaccented(content: Content) -> str:
    """With its capitals. A Slovenian list goes A, B, C, Č."""
    return re.sub("[\u0300-\u036f]", "", in_form("NFKD", _prose(content)))
