"""Makes formulas and gaps in a field: by a command, or from $3/4$ and [word] as they are typed."""

import re

from PySide6.QtGui import QTextCursor

from quizeditor.gui.editor.card.text.pieces import Gap, Shown, filled_in, shown_pieces
from quizeditor.gui.editor.card.text.rich_field import RichField
from quizeditor.model.content import Formula, Run, is_blank, stripped
from quizeditor.text.cleaning import qt_length

# As in Markdown, neither sign may have a space on its inner side. "$5-$6" are prices too.
_BETWEEN_DOLLARS = re.compile(r"(?<![\w$])\$(?![\d.,]+[,;–/-]\$)([^\s$](?:[^$\n]*[^\s$])?)\$\Z")
# In the formula box these may be the start of a sum, but here they are finished.
_ION_OR_GAS = re.compile(r"(?:[A-Z][a-z]?\d*)+[+-]|e-|[HNO]2")
# Not an interval, such as [0, 5].
_BETWEEN_BRACKETS = re.compile(r"\[(?![-−]?[\d.,]+(?:, |; ?)[-−]?[\d.,]+\])([^\[\]\n]*)\]\Z")


def edit_formula(field: RichField, *, is_chemistry: bool = False) -> None:
    """Opens the formula that is selected, or makes one of the selected words, or adds one."""
    from quizeditor.gui.editor.formula_box.dialog import ask_formula

    pieces = field.selection()
    if any(isinstance(each, Gap) for each in pieces):
        field.select(*[field.textCursor().selectionEnd()] * 2)
        pieces = []
    before, pieces, after = _within_spaces(pieces)
    is_one = len(pieces) == 1 and isinstance(pieces[0], Formula)
    start = pieces[0] if is_one and isinstance(pieces[0], Formula) else str(filled_in(pieces))
    new = ask_formula(field, start, is_chemistry=is_chemistry)
    field.setFocus()
    if new:
        marks, shift = field.look()
        field.replace_selection([*before, new._replace(marks=marks, shift=shift), *after])


def toggle_gap(field: RichField) -> None:
    """Makes a gap of the selection or of the word at the cursor, or turns gaps back into words."""
    cursor = field.textCursor()
    if not cursor.hasSelection():
        at = cursor.position()
        beside = [each for each in field.pieces.gap_places() if each in (at - 1, at)]
        if beside:
            field.select(beside[0], beside[0] + 1)
        else:
            cursor.select(QTextCursor.SelectionType.WordUnderCursor)
            if not cursor.selectedText()[:1].isalnum():
                cursor.setPosition(max(0, at - 1))  # It stands between a word and a full stop.
                cursor.select(QTextCursor.SelectionType.WordUnderCursor)
            if cursor.selectionStart() <= at <= cursor.selectionEnd() and any(
                map(str.isalnum, cursor.selectedText())
            ):
                field.setTextCursor(cursor)
    pieces = field.selection()
    if any(isinstance(each, Gap) for each in pieces):
        field.replace_selection(shown_pieces(filled_in(pieces)))
        return
    before, pieces, after = _within_spaces(pieces)
    answer = filled_in(pieces)
    field.replace_selection([*before, Gap(() if is_blank(answer) else (answer,)), *after])


def _within_spaces(pieces: list[Shown]) -> tuple[list[Shown], list[Shown], list[Shown]]:
    """A double click on Windows selects the space after a word too."""
    text = filled_in(pieces)
    core = stripped(text)
    lead, _core, trail = text.partition(core) if core else (text, "", "")
    return shown_pieces(lead), shown_pieces(core), shown_pieces(trail)


def expand_shorthand(field: RichField, letter: str) -> None:
    """Call it after each letter. Undo brings back what was typed."""
    if not (letter == "$" or (letter == "]" and field.takes_gaps)):
        return
    end = field.textCursor().position()
    last = field.pieces.between(0, end)[-1:]
    typed = last[0].text if last and isinstance(last[0], Run) else ""
    match = (_BETWEEN_DOLLARS if letter == "$" else _BETWEEN_BRACKETS).search(typed)
    if match and (new := _formula(match[1]) if letter == "$" else _gap(match[1])):
        field.select(end - qt_length(match[0]), end)
        field.replace_selection([new._replace(marks=last[0].marks, shift=last[0].shift)])


def _gap(typed: str) -> Gap:
    return Gap(tuple(filter(None, map(str.strip, typed.split("|")))))


def _formula(typed: str) -> Formula | None:
    from quizeditor.markup.tex import formula
    from quizeditor.markup.tex.checking import fault_in
    from quizeditor.markup.tex.easy.chemistry import is_plainly_chemistry
    from quizeditor.markup.tex.typed import tex_of

    is_chemistry = is_plainly_chemistry(typed) or bool(_ION_OR_GAS.fullmatch(typed))
    tex = tex_of(typed, is_chemistry=is_chemistry)
    return None if fault_in(tex) else formula(tex)
