"""A sound comes by drop, paste or the file dialog."""

import quizeditor
from tests.support.packages import make_file, png
from tests.support.sounds import heard_in, melody, stored_sound, tone, wav
from tests.support.teacher import files_mime


def test_a_dropped_sound_is_saved_small_and_the_teachers_file_stays(listener, song, tmp_path):
    listener.save_in(tmp_path / "quiz")
    saved = (tmp_path / "quiz" / "zvizg-kosa.mp3").read_bytes()
    assert heard_in(saved) == (4, [300, 400, 500, 600])
    assert len(saved) < song.stat().st_size / 5
    assert song.read_bytes() == melody()
    assert quizeditor.validate(tmp_path / "quiz").ok


def test_adding_is_one_undo_step(listener):
    listener.press("Ctrl+Z")
    assert (listener.questions[0].sound, listener.texts) == (None, ["Who sings?"])
    assert not listener.document.snapshot.files


def test_a_sound_pasted_into_the_text_goes_to_the_question(teacher, song):
    teacher.write("Who sings?")
    teacher.paste(files_mime(song))
    assert (teacher.questions[0].sound.src, teacher.texts) == ("zvizg-kosa.mp3", ["Who sings?"])


def test_a_sound_dropped_on_the_start_page_begins_a_quiz(teacher, song):
    teacher.drop(files_mime(song))
    assert [each.sound.src for each in teacher.questions] == ["zvizg-kosa.mp3"]


def test_a_sound_and_a_picture_dropped_together_both_go_to_the_question(teacher, song, tmp_path):
    (tmp_path / "kos.png").write_bytes(png())
    teacher.drop(files_mime(tmp_path / "kos.png", song))
    (question,) = teacher.questions
    assert (question.image.src, question.sound.src) == ("kos.png", "zvizg-kosa.mp3")


def test_a_chosen_sound_replaces_the_old_one_and_is_named_by_what_it_is(listener, tmp_path):
    (tmp_path / "voice.mp3").write_bytes(tone("m4a"))
    listener.will_pick(tmp_path / "voice.mp3")
    listener.choose("Choose a sound…")
    assert list(listener.document.snapshot.files) == ["voice.m4a"]
    assert b"Lavf" not in stored_sound(listener.document)


def test_a_sound_that_cannot_be_used_says_why_and_changes_nothing(listener, tmp_path):
    (tmp_path / "cut.mp3").write_bytes(tone("mp3")[:999])
    listener.will_click("OK")
    listener.drop(files_mime(tmp_path / "cut.mp3"))
    assert "The sound was not added.\n\nThe sound “cut.mp3” is cut short." in listener.told[-1]
    assert listener.questions[0].sound.src == "zvizg-kosa.mp3"


def test_a_folder_of_sounds_makes_a_question_of_each_in_one_step(teacher, tmp_path):
    sounds = {"10 - sova.ogg": tone("ogg"), "2 - kos.flac": melody("FLAC"), "3 - x.wma": b"words"}
    for name, data in {**sounds, "Track 11.opus": tone("opus")}.items():
        (tmp_path / name).write_bytes(data)
    teacher.write("First?\t1")
    teacher.will(lambda _dialog: teacher.type("Which bird?\n"))
    teacher.drop(files_mime(tmp_path))
    assert [(each.text, each.answers, each.sound.src) for each in teacher.questions[1:]] == [
        ("Which bird?", ("kos",), "2-kos.mp3"),
        ("Which bird?", ("sova",), "10-sova.ogg"),
        ("Which bird?", (), "track-11.ogg"),
    ]
    assert teacher.banner.label.text() == "Added 3 questions. 1 sound could not be used."
    teacher.press("Ctrl+Z")
    assert teacher.texts == ["First?"]


def test_the_menu_makes_a_question_of_each_chosen_sound(teacher, tmp_path):
    teacher.write("")
    teacher.will_pick(
        *(make_file(tmp_path / f"{n}.wav", wav(200 + at)) for at, n in enumerate("ab"))
    )
    teacher.will_click("Add 2 questions")
    teacher.choose("Add a question for each sound…")
    assert [each.sound.src for each in teacher.questions] == ["a.mp3", "b.mp3"]
