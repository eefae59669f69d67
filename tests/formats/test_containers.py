import pytest

from quizeditor.errors import QuizError
from quizeditor.formats.source import Options
from quizeditor.jobs.importing import reading
from tests.support.sheets import unzipped, workbook, zipped


def with_rooted_names():
    parts = unzipped(workbook([["Question", "Answer"], ["Kdo?", "Črt"]]))
    return zipped({f"/{name}": data for name, data in parts.items()})


def test_parts_may_be_named_from_the_root(tmp_path):
    path = tmp_path / "quiz.xlsx"
    path.write_bytes(with_rooted_names())
    with reading(path, Options()) as read:
        assert [each.answers for each in read.snapshot.quiz.questions] == [("Črt",)]


def test_damage_in_such_a_part_is_named(tmp_path):
    data, path = with_rooted_names(), tmp_path / "quiz.xlsx"
    at = data.index(b"/xl/workbook.xml") + 30
    path.write_bytes(data[:at] + bytes(20) + data[at + 20 :])
    with pytest.raises(QuizError, match="damaged"), reading(path, Options()):
        pass
