import pytest

from quizeditor.text.garbling import find_garbling, ungarbled


def misread(text: str, encoding: str) -> str:
    return "".join(bytes([byte]).decode(encoding, "ignore") or chr(byte) for byte in text.encode())


@pytest.mark.parametrize("encoding", ["cp1252", "cp1250", "latin-1"])
@pytest.mark.parametrize(
    "text", ["Čebela išče žajbelj", "Größe, Straße", "È la città", "7 × 8 – 5 €", "ŠOLA", "π r²"]
)
def test_garbled_text_is_mended_even_twice_over(text, encoding):
    once = misread(text, encoding)
    assert find_garbling(once).meant in text.split()
    assert ungarbled(once) == text
    assert ungarbled(misread(once, encoding)) == text


@pytest.mark.parametrize(
    "text", ["ÄPFEL", "Der Buchstabe „Ä“", "PÄŤ", "SÃO PAULO", "château", "È già", "ĐAK", "5 Å²"]
)
def test_real_letters_are_not_garbled(text):
    assert find_garbling(text) is None


@pytest.mark.parametrize(
    "text",
    [
        *("Wörter mit Ä…", "„Tiere mit Ä“", "Ä–Z", "Ä\u00a0und Ö", "ČĆĐŠŽ", "črka »veliki Đ«"),
        *("1\u00a0Å\u00a0= 0,1 nm", "Â\u00a0= 90°", "“the letter Ñ”"),
    ],
)
def test_a_letter_that_is_spoken_of_is_left_as_it_is(text):
    assert find_garbling(text) is None
    assert ungarbled(text) == text


@pytest.mark.parametrize("encoding", ["cp1252", "cp1250"])
@pytest.mark.parametrize(
    "text", ["Sì", "Où", "Už", "Bravo 😀", "✓", "пчела", "Šola", "»Šola«", "„Öl“", "đak", "Uč in č"]
)
def test_short_words_and_emoji_are_mended(text, encoding):
    assert ungarbled(misread(text, encoding)) == text


@pytest.mark.parametrize(
    ("text", "meant"),
    [("cittÃ", "città"), ("cittÃ  di", "città di"), ("cittÃ di", "città di"), ("lÃ ?", "là?")],
)
def test_a_garbled_a_grave_is_mended_without_its_no_break_space(text, meant):
    assert ungarbled(text) == meant
    assert find_garbling(text).meant == meant.split()[0]
