"""Any quiz of any kind, finished or not, comes back from each place where it can be kept."""

import pytest
from hypothesis import example, given

from quizeditor.index.writer import QuizWriter
from quizeditor.jobs import merging
from quizeditor.jobs.exporting import write_package
from quizeditor.jobs.versioned_saving import save_with_versions
from quizeditor.model import Kind, Sound
from quizeditor.model.edits import rename_media
from quizeditor.model.question import map_media
from quizeditor.model.quiz import media_names
from quizeditor.progress import finish
from quizeditor.storage.files.stored import Store
from quizeditor.storage.history.recovering import recover
from quizeditor.storage.history.recovery import RecoveryWriter, left_work
from quizeditor.storage.history.versions import Versions
from quizeditor.storage.opening import open_package
from quizeditor.storage.revision import Revision
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.names import NamePool
from tests.support.packages import FIXTURES, png
from tests.support.sounds import wav
from tests.support.strategies import PICTURE_NAMES, SOUND_NAMES, quizzes

FILES = {name: png((at, 0, 0)) for at, name in enumerate(PICTURE_NAMES)}
FILES |= {name: wav(200 + at) for at, name in enumerate(SOUND_NAMES)}


def every_kind():
    """Chance alone may leave a kind out."""
    quiz = open_package(FIXTURES / "format-2").snapshot.quiz
    names = dict.fromkeys(media_names(quiz), PICTURE_NAMES[0]) | {"ton.wav": SOUND_NAMES[0]}
    return rename_media(quiz, names)


def whole(snapshot):
    return snapshot.quiz, {name: stored.read(name) for name, stored in snapshot.files.items()}


def with_contents(questions, files):
    """Each file's name gives way to its bytes."""

    def unnamed(medium):
        return type(medium)(files[medium.src].read("").hex(), medium.alt, medium.credit)

    return [map_media(each, unnamed) for each in questions]


@pytest.mark.parametrize("finished", [True, False])
def test_a_quiz_is_kept_unchanged(finished, tmp_path_factory):
    has_met = set()

    @given(quizzes(finished=finished, version=2))
    @example(every_kind())
    def keep(quiz):
        root = tmp_path_factory.mktemp("kept")
        writer, store = RecoveryWriter(root / "recovery"), Store(root / "store")
        snapshot = Snapshot(quiz, {n: writer.store.put(FILES[n]) for n in media_names(quiz)})
        expected = whole(snapshot)
        has_met.update(each.kind for each in quiz.questions)
        has_met.update(type(each.sound) for each in quiz.questions)

        revision = Revision.of(snapshot)
        xml = finish(QuizWriter().in_steps(quiz, revision.questions))
        writer.write(revision, None, None, "Quiz", xml)
        recovered = recover(left_work(writer.folder), store).snapshot
        assert whole(recovered) == expected

        save_with_versions(recovered, None, store, elsewhere=root / "quiz")
        saved = open_package(root / "quiz").snapshot
        assert whole(saved) == expected

        versions = Versions(root / "quiz")
        assert whole(versions.restore(versions.all()[0], store)) == expected

        write_package(saved, root / "quiz.zip", as_zip=True)
        assert whole(open_package(root / "quiz.zip").snapshot) == expected

        copied = merging.from_clipboard_bytes(merging.to_clipboard_bytes(saved))
        pasted = merging.take_over(copied, Snapshot(), NamePool(), store)
        assert with_contents(*pasted) == with_contents(quiz.questions, snapshot.files)

    keep()
    assert has_met > {Sound, *Kind}
