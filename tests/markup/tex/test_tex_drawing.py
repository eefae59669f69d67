import re
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF
from ziamath.zmath import loadedfonts

from quizeditor.markup.tex import formula
from quizeditor.markup.tex.checking import fault_in
from quizeditor.markup.tex.commands import COMMANDS
from quizeditor.markup.tex.drawing import outline
from quizeditor.markup.tex.reading import needs_drawing
from quizeditor.markup.tex.size import TALLEST, WIDEST
from quizeditor.markup.tex.tables import ENVIRONMENTS
from quizeditor.render.formulas import formula_shape

NUMBERS = r"-?\d+ -?\d+"
PATH = re.compile(rf"(?:M{NUMBERS}(?:L{NUMBERS}|Q{NUMBERS} {NUMBERS})*Z)+")


def contours(tex):
    """The left, top, right and bottom of each."""
    for contour in outline(tex).path.split("Z")[:-1]:
        numbers = list(map(int, re.findall(r"-?\d+", contour)))
        yield min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2])


def assert_drawn(tex):
    drawing = outline(tex)
    assert PATH.fullmatch(drawing.path)
    for left, top, right, bottom in contours(tex):
        assert 0 <= left <= right <= drawing.width < 3000 * WIDEST
        assert -drawing.ascent <= top <= bottom <= drawing.descent < 3000 * TALLEST
    assert formula(tex).reading.strip()
    assert needs_drawing(formula(tex)) in (True, False)


def test_letters_stand_on_the_baseline_at_the_size_of_the_font():
    drawing = outline(r"\mathrm{x}")
    assert drawing.descent == 0
    assert drawing.ascent == 473


def test_a_decimal_comma_has_no_space_after_it_but_a_list_has():
    assert outline("0,75") == outline("0{,}75")
    assert outline(r"0,\overline{3}") == outline(r"0{,}\overline{3}")
    assert outline("(1, 2)").width > outline("(1,2)").width + 150
    assert outline("1,2,3") == outline("1, 2, 3")


def test_two_numbers_do_not_become_one():
    assert outline("1 1/2").width > outline("11/2").width + 150
    assert outline("{x^2}^3").ascent > outline("x^{23}").ascent + 150


def test_a_sign_has_spaces_only_between_operands():
    alone = outline("1").width + outline("-1").width
    assert outline("1-1").width > alone + 400


@pytest.mark.parametrize("command", ["overline", "sqrt", "widehat", "overrightarrow", "overbrace"])
def test_what_stands_over_letters_spans_them(command):
    width, top = outline("11111").width, -outline("11111").ascent
    above = [each for each in contours(rf"\{command}{{11111}}") if each[3] < top]
    assert max(each[2] for each in above) - min(each[0] for each in above) > 0.95 * width


@pytest.mark.parametrize("rows", [2, 3, 8])
def test_a_brace_grows_with_its_system(rows):
    lines = r"\\".join("1" * rows)
    braced, bare = (
        outline(rf"\begin{{{name}}}{lines}\end{{{name}}}") for name in ("cases", "matrix")
    )
    brace = [
        each
        for each in contours(rf"\cases{{{lines}}}")
        if each[0] < braced.width - bare.width - 100
    ]
    assert min(each[1] for each in brace) < -0.9 * bare.ascent
    assert max(each[3] for each in brace) > 0.9 * bare.descent


def test_a_line_through_a_letter_leaves_no_hole():
    plain, struck = (formula_shape(tex, 1000, 9999).path for tex in ("■", r"\xcancel{■}"))
    middle = plain.boundingRect().center()
    assert all(struck.contains(middle + QPointF(0, step)) for step in range(-200, 200, 10))


@pytest.mark.parametrize("face", ["mathrm", "mathit", "mathbf", "textit", "textbf"])
def test_letters_with_accents_have_each_face(face):
    assert_drawn(rf"\{face}{{čßà}}")
    assert (outline(rf"\{face}{{č}}") == outline(r"\text{č}")) == (face == "mathrm")


def test_every_character_that_passes_is_in_the_font():
    passed = [sign for sign in map(chr, range(0x20000)) if not fault_in(f"1^{sign}")]
    assert len(passed) > 3500
    font = loadedfonts["default"]
    seen = (each for each in passed if unicodedata.category(each)[0] in "LNPS")
    assert [each for each in seen if not font.glyphindex(each)] == []


def test_threads_draw_alike():
    formulas = [rf"\sqrt{{\frac{{{chr(0x410 + at)}}}{{{at}}}}}" for at in range(60)]
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(outline.__wrapped__, formulas))
    assert together == list(map(outline, formulas))


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_drawn_with_some_arguments(name):
    tails = ("{a}{b}", "{c}", "(a", r"(a\right)", "{1em}{1em}", r"{cases}a\end{cases}")
    assert_drawn(next(tex for tail in tails if not fault_in(tex := f"x\\{name}{tail}")))


_WORDS = [
    *(
        f"\\{name} "
        for name in (*COMMANDS, "alpha", "sum", "int", "sin", "lim", "le", "bf", "over")
    ),
    *(rf"\{end}{{{name}}}" for name in ENVIRONMENTS for end in ("begin", "end")),
    *(r"\right)", r"\\", r"\hline ", r"\limits ", "{1em}", "{-2em}", "{c|l}", "->", "{white}"),
    *"{}[]()^_&$'%+-=,.:|<~ 12xčH√²₂\u0302\u20d7\u200b\xa0",
]
_soups = st.recursive(
    st.sampled_from(_WORDS) | st.sampled_from("1x+^_ "),
    lambda inner: st.builds(
        lambda form, parts: form.replace("#", "".join(parts)),
        st.sampled_from(["#", "{#}", r"\left(#\right|", r"\ce{#}", r"\text{#}", r"\pmatrix{#}"]),
        st.lists(inner, max_size=5),
    ),
    max_leaves=15,
)


@settings(max_examples=3 * settings().max_examples)
@given(_soups | st.text(max_size=8))
def test_any_text_is_either_drawn_and_read_or_has_a_fault(tex):
    if fault := fault_in(tex):
        assert 0 <= fault.at <= len(tex)
        assert (outline(tex), formula(tex).reading) == (None, tex)
    else:
        assert_drawn(tex)


_FORMS = [
    *(r"\frac{#}{#}", r"\sqrt[#]{#}", "{#}^{#}_{#}", r"\binom{#}{#}", r"\left[#\right.", "#+#"),
    *(r"\cases{#&#\\#}", r"\overset{#}{#}", r"\underbrace{#}_{#}", r"\xrightarrow[#]{#}"),
    *(r"\boxed{#}", r"\vec{#}", r"\text{a $#$}", r"\sum\limits_{#}^{#}", r"{#\\#}", r"\ce{A$#$}"),
]


@given(st.lists(st.sampled_from(_FORMS), min_size=1, max_size=5), st.data())
def test_no_part_of_a_formula_is_lost(forms, data):
    tex = "#"
    for form in forms:
        at = data.draw(st.sampled_from([each.start() for each in re.finditer("#", tex)]))
        tex = f"{tex[:at]}{{{form}}}{tex[at + 1 :]}"
    ones = tex.replace("#", "1")
    for place in re.finditer("#", tex):
        other = f"{ones[: place.start()]}8{ones[place.end() :]}"
        # An 8 has two holes, and a 1 has none.
        assert outline(other).path.count("M") == outline(ones).path.count("M") + 2
        assert "8" in unicodedata.normalize("NFKC", formula(other).reading)
