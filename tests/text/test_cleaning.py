from hypothesis import given
from lxml import etree

from quizeditor.text.cleaning import clean, one_line
from tests.support.strategies import ANY_TEXT


@given(ANY_TEXT)
def test_cleaned_text_fits_into_xml_and_stays_as_it_is(text):
    element = etree.Element("text")
    element.text = clean(text)
    assert (etree.fromstring(etree.tostring(element)).text or "") == clean(clean(text))


def test_cleaning_keeps_what_word_meant():
    assert clean("a\x0bb\r\nc\x13d\x1ee\u00a0f\tg") == "a\nb\ncd\u2011e\u00a0f\tg"


def test_a_summary_is_one_short_line():
    assert one_line(" a\n b ") == "a b"
    assert one_line("abcdef", 4) == "abc…"
