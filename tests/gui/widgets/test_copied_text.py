import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QMimeData

from quizeditor.gui.widgets.clipboard import is_text
from quizeditor.gui.widgets.copied_text import content_in, copied_in, mime_of
from quizeditor.index.marked_text import markup_of, read_markup
from quizeditor.model.content import Blank, joined
from tests.support.clipboards import (
    HALF,
    copied_from,
    formula_frame,
    from_libreoffice,
    from_word,
    word_equation,
)

LOST = "An equation could not be read, and is shown as “�”. Type it again."
AS_PLAIN = "This came as plain text. Check its formulas, and what was raised or lowered."
FRACTION = (
    "<m:f><m:fPr><span><m:ctrlPr></m:ctrlPr></span></m:fPr><m:num><i><span style='font-family:"
    '"Cambria Math"\'><m:r>x</m:r><m:r>+1</m:r></span></i></m:num>\n'
    "<m:den><m:r>2</m:r></m:den></m:f>"
)


def read(mime):
    copied = copied_in(mime)
    return markup_of(copied.content), copied.warning


def test_our_own_text_comes_back_whole_and_others_get_it_too():
    markup = r"a <b>b</b>&lt; 2<sup>5</sup>  <math>\frac{1}{x}</math>" + "\n<u>č</u>as"
    mime = mime_of(read_markup(markup))
    assert read(mime) == (markup, "")
    assert mime.text() == "a b< 2⁵  1/x\nčas"
    assert read(copied_from(mime.html(), mime.text())) == (markup, "")
    assert content_in(mime_of(joined(["a ", Blank(), "\n"]))) == "a _____"


@pytest.mark.parametrize(
    ("body", "markup"),
    [
        ("2<sup>5</sup> ·\n10<sup>-3</sup><o:p></o:p>", "2<sup>5</sup> · 10<sup>-3</sup>"),
        ("is <b style='mso-bidi-font-weight:normal'>not</b> so", "is <b>not</b> so"),
        ("<span style='color:red;font-size:20pt'>a</span> <i>b</i>", "a <i>b</i>"),
        ("2<span style='font-family:Symbol'>p £ a</span>", "2π ≤ α"),
        ("30<sup>o</sup>", "30°"),
        ("x<span style='top:-4.0pt;mso-text-raise:4.0pt'>2</span>", "x<sup>2</sup>"),
        ("<a href='x'><u>link</u></a> <u>line</u> end", "link <u>line</u> end"),
        ("<i>a</i><span style='mso-tab-count:1'>&nbsp;&nbsp; </span>b", "<i>a</i>\tb"),
        ("<i>a</i><span style='display:none;mso-hide:all'>key</span>", "<i>a</i>"),
        (f"So {word_equation(FRACTION)}?", r"So <math>\frac{x+1}{2}</math>?"),
        (
            word_equation(
                '<m:d><m:dPr><m:begChr\n m:val="&#91;"/><m:endChr m:val=")"/></m:dPr><m:e><b><m:r>'
                '<m:rPr><m:sty m:val="bi"/></m:rPr>a&lt;1</m:r></b></m:e></m:d>'
            ),
            "<math>[a&lt;1)</math>",
        ),
        (
            "<!--[if supportFields]><span style='mso-element:field-begin'></span> EQ \\f(3;4) "
            "<![endif]--><!--[if supportFields]><span></span><![endif]-->",
            r"<math>\frac{3}{4}</math>",
        ),
    ],
)
def test_word_keeps_its_meaning_and_loses_its_styling(body, markup):
    assert read(from_word(f"<p class=MsoNormal>{body}</p>")) == (markup, "")


@pytest.mark.parametrize(
    ("html", "markup"),
    [
        (
            '<b style="font-weight:normal" id="docs-internal-guid-1"><p><span style="font-weight:'
            '400;white-space:pre-wrap">H</span><span style="vertical-align:baseline"><span style='
            '"vertical-align:sub">2</span></span><span style="font-weight:700">O</span></p></b>',
            "H<sub>2</sub><b>O</b>",
        ),
        ('<h2 style="font-weight:700">A <i>b</i></h2>', "A <i>b</i>"),
        ("<b>not</b>", "<b>not</b>"),
        ("<p><b>What is this, really?</b></p><p><u>x</u></p>", "What is this, really?\nx"),
        ('m<sup>2</sup><sup class="reference"><a href="#n">[1]</a></sup>', "m<sup>2</sup>"),
        ("<ol type=a><li>x<sup>2</sup><li>y</ol>", "a) x<sup>2</sup>\nb) y"),
        (
            '<span class="katex"><span class="katex-mathml"><math><mfrac><mn>1</mn><mn>2</mn>'
            '</mfrac></math></span><span class="katex-html">21</span></span>',
            r"<math>\frac{1}{2}</math>",
        ),
        (
            '<span class="MathJax_Preview">x</span><span class="MathJax" data-mathml="&lt;math&gt;'
            '&lt;msqrt&gt;&lt;mi&gt;x&lt;/mi&gt;&lt;/msqrt&gt;&lt;/math&gt;">√x</span>',
            r"<math>\sqrt{x}</math>",
        ),
        (
            '<mjx-container jax="CHTML"><mjx-math><mjx-msup><mjx-mi><mjx-c class="mjx-c1D465">'
            '</mjx-c></mjx-mi><mjx-script><mjx-mn><mjx-c class="mjx-c32"></mjx-c></mjx-mn>'
            "</mjx-script></mjx-msup></mjx-math></mjx-container>",
            "<math>x^{2}</math>",
        ),
        ('<mjx-container><mjx-math data-latex="a_1">a1</mjx-math>', "<math>a_1</math>"),
        (
            r'<span class="mwe-math-element"><img src="a" alt="{\displaystyle \pi r^{2}}"></span>',
            r"<math>\pi r^{2}</math>",
        ),
    ],
)
def test_a_browser_keeps_its_meaning_and_loses_its_styling(html, markup):
    assert read(copied_from(html)) == (markup, "")


def test_excel_has_its_styles_in_classes_and_its_merged_cells_shift_nothing():
    html = (
        "<meta name=ProgId content=Excel.Sheet><style><!--table {}\n.font6\n{font-style:italic;}"
        ".xl65 {font-family:Symbol; vertical-align:top}--></style><table><tr><td rowspan=2>a "
        "<font class=font6>b</font><span style='display:none'> long</span><td class=xl65>p<td>z"
        "<tr><td>x<sup>2</sup><br>y<td>1<tr><td colspan=2>c<td>d</table>"
    )
    copied = copied_in(copied_from(html))
    assert markup_of(copied.content) == "a <i>b</i> long\tπ\tz\n\tx<sup>2</sup> y\t1\nc\t\td"
    assert copied.typed == 'a b long\tπ\tz\n\t"x²\ny"\t1\nc\t\td'


def test_writer_brings_formulas_that_are_in_neither_its_html_nor_its_text():
    body = (
        '<text:h><text:span text:style-name="Bold">Title</text:span></text:h><text:p>2<text:span '
        f'text:style-name="Up">5</text:span> +<text:s/>{formula_frame()}<office:annotation>'
        '<text:p>remark</text:p></office:annotation></text:p><text:list text:style-name="Letters">'
        "<text:list-item><text:p>x</text:p></text:list-item><text:list-item><text:p>y</text:p>"
        "</text:list-item></text:list>"
    )
    markup = "Title\n2<sup>5</sup> + <math>\\frac{1}{2}</math>\na) x\nb) y"
    assert read(from_libreoffice(body, "Title\n25 + \n a) x\n b) y")) == (markup, "")


def test_a_formula_that_is_copied_without_any_text_counts_as_text():
    mime = from_libreoffice(f"<text:p>{formula_frame()}</text:p>", "")
    assert is_text(mime)
    assert read(mime) == (r"<math>\frac{1}{2}</math>", "")
    assert not is_text(from_libreoffice("<text:p><draw:frame/></text:p>", ""))


def test_calc_brings_what_is_raised_in_its_cells_and_not_the_empty_ones_around():
    empty = '<table:table-cell table:number-columns-repeated="{}"/>'.format
    body = (
        f'<table:table><table:table-row table:number-rows-repeated="999999">{empty(5)}'
        f"</table:table-row><table:table-row>{empty(2)}<table:table-cell><text:p>m<text:span "
        'text:style-name="Up">2</text:span></text:p></table:table-cell><table:table-cell '
        f'table:number-columns-repeated="2"><text:p>7</text:p></table:table-cell>{empty(16000)}'
        "</table:table-row></table:table>"
    )
    assert read(from_libreoffice(body, "m2\t7\t7\n")) == ("m<sup>2</sup>\t7\t7", "")


def test_rtf_is_read_where_there_is_no_html():
    mime = QMimeData()
    mime.setText("25 čas a b")
    mime.setData(
        "text/rtf",
        rb"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fcharset238 Arial;}{\f1\fcharset2 Symbol;}}"
        rb"{\*\generator x;}\f0 2\super 5\nosupersub  \'e8as {\f1 a} \b b\b0\u382?\par}",
    )
    assert read(mime) == ("2<sup>5</sup> čas α <b>b</b>ž", "")


@pytest.mark.parametrize(
    ("body", "markup", "warning"),
    [
        (word_equation(FRACTION[:-20]), "a �", LOST),
        ("<![if !msEquation]><img src=a><![endif]>", "a �", LOST),
        (
            "<![if !vml]><img src=a><![endif]><!--[if gte mso 9]><xml><o:OLEObject "
            'ProgID="Equation.3"></o:OLEObject></xml><![endif]-->',
            "a �",
            LOST,
        ),
        ('<mjx-container jax="SVG"><svg></svg></mjx-container>', "a �", LOST),
        (r'<span data-latex="\foo{x}">x</span>', "a �", LOST),
        ("<s>b</s> c<s> d </s>e", "a c e", "Struck-out text was left out."),
        ("<img src=a>", "a", "A picture in the text was left out. Copy it by itself."),
    ],
)
def test_nothing_vanishes_silently(body, markup, warning):
    assert read(from_word(f"<p>a {body}</p>")) == (markup, warning)


def test_the_plain_text_is_taken_where_it_says_as_much():
    assert content_in(copied_from("<div>if a:</div><div> b</div>", "if a:\r\n    b\r\n")) == (
        "if a:\n    b"
    )
    assert read(copied_from("<i>cut</i>", "cut off before its end")) == (
        "cut off before its end",
        AS_PLAIN,
    )


def _unpacks_to_too_much():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", "<a>" + "<b/>" * 2_000_000 + "</a>")
    return data.getvalue()


def test_what_is_huge_or_damaged_comes_as_plain_text_and_says_so():
    for html in ("<sup>2</sup>" * 200_000, "<td colspan=99><tr>" * 999, "<b>" * 30_000):
        assert read(copied_from(html, "text")) == ("text", AS_PLAIN)
    for data in (b"PK", _unpacks_to_too_much()):
        mime = from_libreoffice("", "text")
        mime.setData(mime.formats()[-1], data)
        assert read(mime) == ("text", AS_PLAIN)


_SCRAPS = (
    *("<td>", "<tr>", "</tr>", "<li>", "<ol>", "<sup>", "<math>", "<mover>", "<mi>", "<mrow>"),
    *("<!--", "-->", "<![endif]>", "[if gte msEquation 12]>", "<m:oMath>", "</m:oMath>", "<m:r>"),
    *("<m:f>", "x", " ", "\0", "&#1;", HALF, "{", "}", "\\u-1", "\\'", "\\uc", "\\f9", "\\cell"),
)


@given(st.lists(st.sampled_from(_SCRAPS), max_size=25).map("".join))
def test_whatever_is_read_can_be_stored(scraps):
    as_rtf = QMimeData()
    as_rtf.setData("text/rtf", b"{\\rtf1 " + scraps.encode())
    for mime in (copied_from(scraps), as_rtf):
        content = content_in(mime)
        assert read_markup(markup_of(content)) == content
        assert not content.endswith("\n")
