"""Says in words how a dialect was understood."""

from quizeditor.i18n import N_, _
from quizeditor.index.dialects.mapping import IN_TEXT, Mapping, Mark

MARKS = {
    Mark.NONE: N_("not marked"),
    Mark.FLAG: N_("a flag on the right choice"),
    Mark.WRONG_FLAG: N_("a flag on each wrong choice"),
    Mark.STAR: N_("a star beside the right choice"),
    Mark.LETTER: N_("its letter"),
    Mark.NUMBER: N_("its number, counted from 1"),
    Mark.NUMBER_FROM_0: N_("its number, counted from 0"),
    Mark.LABEL: N_("its name or id"),
    Mark.TEXT: N_("its text, repeated"),
    Mark.APART: N_("it stands apart from the wrong ones"),
    Mark.FIRST: N_("it always comes first"),
}
_SENTENCES = {
    Mark.NONE: N_("The file does not say which choice is right."),
    Mark.FLAG: N_("The right choice is marked by {key}."),
    Mark.WRONG_FLAG: N_("The wrong choices are marked by {key}."),
    Mark.STAR: N_("The right choice has a star."),
    Mark.LETTER: N_("The letter of the right choice is in {key}."),
    Mark.NUMBER: N_("The number of the right choice, counted from 1, is in {key}."),
    Mark.NUMBER_FROM_0: N_("The number of the right choice, counted from 0, is in {key}."),
    Mark.LABEL: N_("The name of the right choice is in {key}."),
    Mark.TEXT: N_("The right choice is repeated in {key}."),
    Mark.APART: N_("Those choices are the wrong ones."),
    Mark.FIRST: N_("The first choice is the right one."),
}
_UNCLEAR = N_(
    "No choice was taken as right, because {key} can be read in more than one way, "
    "such as counting from 0 or from 1."
)


def shown(path: str, letters: str = "a") -> str:
    """A path as it looks in the file: <answers><answer>, or src="…"."""
    if path in (".", IN_TEXT):
        return _("its own text") if path == "." else "<img>"
    steps = []
    for step in path.replace("#", "1…").replace("$", f"{letters[0]}…").split("/"):
        is_attribute = step.startswith("@")
        steps.append("↑" if step == ".." else f'{step[1:]}="…"' if is_attribute else f"<{step}>")
    return " ".join(steps).replace("|", ">, <")


def describe(mapping: Mapping) -> str:
    if mapping.is_flat:
        sentences = [_("Each {question} begins a new question.")]
    elif mapping.text in (".", ""):
        sentences = [_("Each {question} is read as a question.")]
    else:
        sentences = [_("Each {question} is read as a question, with its text in {text}.")]
    if mapping.image:
        sentences.append(_("Its picture is named in {image}."))
    if mapping.answers and mapping.answers not in (mapping.choices, mapping.key):
        sentences.append(_("Its answer is in {answers}."))
    if mapping.choices:
        is_unclear = mapping.mark is Mark.NONE and mapping.key
        sentences.append(_("Its choices are in {choices}."))
        sentences.append(_(_UNCLEAR if is_unclear else _SENTENCES[mapping.mark]))
    elif not mapping.answers:
        sentences.append(_("No answers were found."))
    places = ("question", "text", "image", "answers", "choices", "key")
    paths = {at: shown(getattr(mapping, at).removeprefix("../"), mapping.letters) for at in places}
    return " ".join(sentences).format_map(paths)
