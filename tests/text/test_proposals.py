import pytest

from quizeditor.text.proposals import answer_from, answers_from


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("Triglav.jpg", "Triglav"),
        ("rjavi_medved.JPG", "rjavi medved"),
        ("san-marino.png", "san marino"),
        ("Baden-Württemberg Wappen.png", "Baden-Württemberg Wappen"),
        ("c\u030cebela.png", "čebela"),
        ("%C4%8Debela.png", "čebela"),
        ("03 Sava.png", "Sava"),
        ("3. Sava (1) - Kopija.png", "Sava"),
        ("800px-Blejski_otok.svg.png", "Blejski otok"),
        ("lisica-300x200.jpg", "lisica"),
        ("7 čudes.png", "7 čudes"),
        ("Apollo 11.jpg", "Apollo 11"),
        ("H2O.png", "H2O"),
        ("C6H12O6.png", "C6H12O6"),
        ("Picasso.jpg", "Picasso"),
        ("Fotosinteza.png", "Fotosinteza"),
        ("Samoa.png", "Samoa"),
        ("panda.png", "panda"),
    ],
)
def test_a_name_proposes_an_answer(name, answer):
    assert answer_from(name) == answer


@pytest.mark.parametrize(
    "name",
    [
        *("IMG_2041.JPG", "IMG_E2041.HEIC", "IMG-20240312-WA0007.jpg", "_MG_1234.jpg"),
        *("DSC01234.JPG", "DSCN0042.jpg", "DSC_0042 (2).jpg", "P1010023.JPG", "GOPR0012.JPG"),
        *("PXL_20240101_101010123.MP.jpg", "20240312_101500.jpg", "100_1234.jpg", "12.png"),
        "Screenshot 2024-03-12 at 10.15.00.png",
        "Screenshot (12).png",
        "Posnetek zaslona 2024-03-12 101500.png",
        "Bildschirmfoto 2024-03-12 um 10.15.00.png",
        "Schermata del 2024-03-12 10-15-00.png",
        "WhatsApp Image 2024-03-12 at 10.15.00.jpeg",
        *(
            "Slika1.png",
            "Bild 3.png",
            "image (4).png",
            "download.jpg",
            "Untitled.png",
            "Scan0001.jpg",
        ),
        *("3f2a9c1e-77aa-4b1c-9d2e-0a1b2c3d4e5f.jpeg", "OIP.jpg", "Zajeta slika.PNG"),
    ],
)
def test_a_cameras_or_programs_name_proposes_nothing(name):
    assert answer_from(name) == ""


def test_numbers_that_only_give_the_order_are_no_part_of_the_answers():
    assert answers_from(["2 lisica.jpg", "10 ris.jpg", "01-volk.png"]) == ["lisica", "ris", "volk"]
    assert answers_from(["7 čudes.jpg", "ris.jpg", "volk.png"])[0] == "7 čudes"


def test_what_a_recorder_or_a_cd_calls_a_sound_is_no_answer():
    unnamed = ["01 Track 1.wav", "Recording (2).m4a", "Neue Aufnahme 3.m4a", "Posnetek_004.mp3"]
    names = [*unnamed, "PTT-20240105-WA0003.opus", "kukavica.mp3", "record player.mp3"]
    assert answers_from(names, is_sound=True) == [""] * 5 + ["kukavica", "record player"]
    assert answer_from("track.jpg") == "track"
