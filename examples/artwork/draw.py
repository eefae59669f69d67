"""Make every picture and sound of the example quizzes: python examples/artwork/draw.py"""

from collections.abc import Iterator
from pathlib import Path

import arithmetic
import geography
import geometry
import music
import science
import space
import tones
import waves
from canvas import BLUE, Canvas

EXAMPLES = Path(__file__).resolve().parent.parent

# A generator, because each canvas takes 60 MB until it is saved.
Pictures = Iterator[tuple[str, Canvas]]


def slovenian() -> Pictures:
    yield "zvezde-1", space.constellation(space.PLOUGH)
    yield "zvezde-1-odgovor", space.constellation(space.PLOUGH, joined=True)
    yield "zvezde-2", space.constellation(space.CASSIOPEIA)
    yield "zvezde-2-odgovor", space.constellation(space.CASSIOPEIA, joined=True)
    yield "luna", space.moon(0.5)
    yield "planeti", space.planets(4)
    yield "zastava-1", geography.hungary()
    yield "zastava-2", geography.czechia()
    yield "vetrovnica", geography.compass("S", 135)
    yield "hrib", geography.contours()
    yield "ura", arithmetic.clock(3, 40)
    yield "ulomek", arithmetic.pie(3, 8)
    yield "poltrak", arithmetic.number_line(("0", "250", "500"), 7)
    fruit = {"jabolka": 6, "banane": 4, "hruške": 3, "jagode": 9}
    yield "stolpci", arithmetic.bar_chart("Najljubše sadje (število učencev)", fruit)
    yield "tehtnica", arithmetic.balance(3, (500, 100))
    yield "telo", geometry.cylinder()
    yield "kot", geometry.angle(130)
    yield "pravokotnik", geometry.rectangle(8, 5, "m")
    yield "lik", geometry.grid_figure(("##...", "###..", "####.", "#####"))
    yield "termometer", science.thermometer(-4, lowest=-10)
    yield "elektrika", science.circuit(closed=False)
    yield "elektrika-odgovor", science.circuit(closed=True)
    yield "magneta", science.magnets("NSNS")
    yield "voda", science.water_cycle(marked=(160, 470))
    yield "rastlina", science.plant()
    yield "nota", music.notes(2)
    yield "tipke", music.keyboard(3)


def english() -> Pictures:
    yield "flag-1", geography.japan()
    yield "flag-2", geography.jamaica()
    yield "flag-3", geography.sweden()
    yield "compass", geography.compass("N", 315)
    yield "stars", space.constellation(space.ORION)
    yield "stars-answer", space.constellation(space.ORION, True, ("Betelgeuse", "Rigel"))
    yield "moon", space.moon(0.22)
    yield "planets", space.planets(5)
    yield "clock", arithmetic.clock(10, 15)
    yield "fraction", arithmetic.tiles(9, columns=4, rows=3)
    yield "number-line", arithmetic.number_line(("2", "2.5", "3"), 8)
    journeys = {"walk": 9, "bus": 5, "bike": 4, "car": 7}
    yield "chart", arithmetic.bar_chart("How we get to school (children)", journeys)
    yield "scales", arithmetic.balance(2, (500, 200))
    yield "solid", geometry.pyramid()
    yield "net", geometry.cube_net()
    yield "net-answer", geometry.cube_net(folded=True)
    yield "triangle", geometry.triangle(60, 45)
    yield "grid", geometry.grid_figure(("#####", "#####", ".###.", ".###."), BLUE)
    yield "thermometer", science.thermometer(3, lowest=-10)
    yield "circuit", science.circuit(closed=False)
    yield "circuit-answer", science.circuit(closed=True)
    yield "magnets", science.magnets("SNNS")
    yield "water", science.water_cycle(marked=(500, 160))
    yield "plant", science.plant()
    yield "notes", music.notes(1, 3, 5, 7)
    yield "keys", music.keyboard(4)


def slovenian_kinds() -> Pictures:
    # Numbered out of order, since a name must not tell the answer.
    for number, denominator in enumerate((4, 1, 8, 2), 1):
        yield f"nota-{number}", music.note_value(denominator)
    yield "tipke", music.keyboard()
    yield "note", music.notes(1, 0, 2, 3)


def english_kinds() -> Pictures:
    for number, (cycles, height) in enumerate(((3, 270), (8, 130), (1.5, 130), (5, 50)), 1):
        yield f"trace-{number}", waves.trace(cycles, height)
    yield "wave", waves.trace(2.5, 200, 16)
    yield "cliff", waves.echo()


def sounds() -> dict[str, list[tones.Samples]]:
    struck, steady, pause = tones.struck, tones.steady, tones.rest(0.3)
    waltz = [struck(0.4, 0), struck(0.4, 4, 7, loudness=0.4), struck(0.4, 4, 7, loudness=0.4)]
    return {
        "vse_vrste/posnetek-1": [
            *(struck(0.4, each) for each in (9, 12, 16)),
            struck(1.3, 9, 12, 16),
        ],
        "vse_vrste/posnetek-2": waltz * 3,
        "every_kind/clip-1": [steady(0.9, 440, 0.6), pause, steady(0.9, 880, 0.6)],
        "every_kind/clip-2": [steady(0.9, 660, 0.15), pause, steady(0.9, 660, 0.9)],
    }


def broken() -> dict[str, bytes]:
    solid = geometry.cylinder().png()
    return {
        "clock.png": arithmetic.clock(9, 0).png(),
        "flag.png": geography.japan().png(),
        "solid.png": solid[: len(solid) // 2],  # Cut short on purpose.
        "fraction.jpg": arithmetic.pie(1, 4).png(),  # A PNG under the wrong extension.
    }


def main() -> None:
    quizzes = {"kviz_demo": slovenian(), "quiz_demo": english()}
    quizzes |= {"vse_vrste": slovenian_kinds(), "every_kind": english_kinds()}
    for folder, pictures in quizzes.items():
        for name, picture in pictures:
            (EXAMPLES / folder / f"{name}.png").write_bytes(picture.png())
    for name, parts in sounds().items():
        (EXAMPLES / f"{name}.wav").write_bytes(tones.wav(parts))
    for name, data in broken().items():
        (EXAMPLES / "broken_quiz" / name).write_bytes(data)


if __name__ == "__main__":
    main()
