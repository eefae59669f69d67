import pytest

from quizeditor.text.encodings import guess_encoding


@pytest.mark.parametrize(
    ("text", "lang", "encoding"),
    [
        ("mačka", "", "cp1250"),
        ("Kaj je to? Žoga.", "", "iso8859-2"),
        ("Perché è così?", "", "cp1252"),
        ("caffè", "it", "cp1252"),
        ("ključ", "sl", "cp1250"),
        ("Où est la fenêtre, s'il vous plaît?", "", "cp1252"),
        ("Voda zavre pri 100 °C.", "", "cp1250"),
        ("3 × 4 ÷ 2", "", "cp1250"),
        ("Dov’è Roma?", "", "cp1252"),
        ("5 µm", "", "cp1252"),
        ("It costs £5 – “cheap”.", "", "cp1252"),
    ],
)
def test_a_short_text_is_enough_to_tell_its_encoding(text, lang, encoding):
    data = text.encode(encoding)
    assert data.decode(guess_encoding(data, lang)) == text
