"""Formulas are drawn one by one in the background, and in the end none is left as its reading."""

import quizeditor
from quizeditor import Question, Quiz, from_markup


def test_ten_formulas_end_up_drawn_while_she_types(teacher, tmp_path):
    """Each stands on a line of its own, and only when drawn is it much taller than that line."""
    tall = r"<math>\begin{{pmatrix}} {} \\ 1 \\ 2 \end{{pmatrix}}</math>"
    text = from_markup("\n".join(map(tall.format, range(7100, 7110))) + "\nWhich")
    quizeditor.save(Quiz("Vectors", [Question(text, ["x"])]), tmp_path / "quiz")
    teacher.open(tmp_path / "quiz")
    teacher.press("Return")
    teacher.type(" one?")
    document = teacher.form.text.document()
    heights = document.documentLayout().blockBoundingRect

    def all_are_drawn():
        *formulas, words = (heights(document.findBlockByNumber(at)).height() for at in range(11))
        return min(formulas) > 2 * words

    teacher.qtbot.waitUntil(all_are_drawn, timeout=60_000)
    assert teacher.texts[0].endswith("Which one?")
