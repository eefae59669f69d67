"""schemas/quiz.xsd accepts and refuses the documents that it did on release."""

import pytest
from lxml import etree

from tests.support.packages import REPOSITORY

FULL = """<quiz format="quizeditor/1" lang="sl">
  <title>Gore</title><author>5. b</author><description>Za ponovitev</description>
  <question topic="Vrhovi">
    <text>Katera gora?</text><image src="a.png" alt="Gora" credit="Risba"/>
    <answer>Triglav</answer><answer>Veliki Triglav</answer>
    <answer-image src="b.png" alt="Stolp" credit="Risba"/><explanation>Ima stolp.</explanation>
  </question>
  <question kind="true-false">
    <text>Krn je reka.</text><choice>Drži</choice><choice correct="true">Ne drži</choice>
  </question>
</quiz>"""
QUESTIONS = FULL[FULL.index("<question") : FULL.index("</quiz>")]
PRESERVE = ' xml:space="preserve"'

# Each is one replacement in the full document.
ACCEPTED = [
    ("", ""),
    (' lang="sl"', ""),
    ('lang="sl"', 'lang="de-AT"'),
    ("<title>Gore</title>", "<title/>"),
    ("<author>5. b</author>", ""),
    ("<description>Za ponovitev</description>", ""),
    ("5. b", ""),
    ("Za ponovitev", ""),
    (QUESTIONS, "<question><text>Q</text><answer>A</answer></question>"),
    (QUESTIONS, QUESTIONS * 500),
    ("Vrhovi", ""),
    (' alt="Gora" credit="Risba"', ""),
    (' alt="Stolp" credit="Risba"', ""),
    ('credit="Risba"/>', 'credit="Risba"> </image>'),
    ("a.png", "čebela #1 %20.png"),
    ("<answer>Triglav</answer>", "<answer>Triglav</answer>" * 500),
    ("Ima stolp.", ""),
    ("Katera gora?", "a &lt; b <!-- note --> <![CDATA[<i>]]> $x^2$"),
    ("true-false", "choice"),
    (' kind="true-false"', ""),
    ("<choice>Drži</choice>", "<choice>Drži</choice>" * 500),
    (' correct="true"', ""),
    *(('correct="true"', f'correct="{value}"') for value in ("false", "1", "0")),
    *(
        (f"<{tag}>", f"<{tag}{PRESERVE}>")
        for tag in ("title", "author", "description", "text", "answer", "choice", "explanation")
    ),
]
REFUSED = [
    (' format="quizeditor/1"', ""),
    ("quizeditor/1", "another/1"),
    ("<quiz ", '<quiz xmlns="urn:another" '),
    ('lang="sl"', 'lang="sl_SI"'),
    ("<title>Gore</title>", ""),
    ("<title>Gore</title>", "<title/><title/>"),
    ("<title>Gore</title><author>5. b</author>", "<author>5. b</author><title>Gore</title>"),
    (QUESTIONS, ""),
    ("<text>Katera gora?</text>", ""),
    ("Katera gora?", " "),
    ("</text>", "</text><text>Res?</text>"),
    ("</text>", "</text>loose words"),
    ("</text>", "</text><no-such-element/>"),
    ("<question ", '<question no-such-attribute="" '),
    (' src="a.png"', ""),
    ("a.png", " "),
    (' src="b.png"', ""),
    ('credit="Risba"/>', 'credit="Risba">words</image>'),
    ("<answer>Triglav</answer><answer>Veliki Triglav</answer>", ""),
    ("Veliki Triglav", " "),
    ("<answer>Triglav</answer>", "<choice>Krn</choice><choice>Stol</choice>"),
    ("<choice>Drži</choice>", ""),
    ("Ne drži", " "),
    ('correct="true"', 'correct="yes"'),
    ("true-false", "no-such-kind"),
]


@pytest.fixture(scope="module")
def is_valid():
    schema = etree.XMLSchema(file=str(REPOSITORY / "schemas" / "quiz.xsd"))

    def is_valid(old, new):
        assert old in FULL
        return schema.validate(etree.fromstring(FULL.replace(old, new, 1)))

    return is_valid


def test_what_was_accepted_still_is(is_valid):
    assert [change for change in ACCEPTED if not is_valid(*change)] == []


def test_what_was_refused_still_is(is_valid):
    assert [change for change in REFUSED if is_valid(*change)] == []
