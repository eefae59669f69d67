import subprocess
import sys
from pathlib import Path

from quizeditor import formats
from quizeditor.formats.table import READABLE, WRITABLE
from tests.support.packages import REPOSITORY


def test_each_declared_format_is_in_the_table_under_a_name_of_its_own():
    folders = Path(formats.__file__).parent.glob("*/*/__init__.py")
    declared = [each for each in folders if "\nFORMAT = " in each.read_text(encoding="utf-8")]
    assert len(READABLE | WRITABLE) == len(declared)


def test_the_table_loads_no_reader_writer_or_library():
    script = "import sys, quizeditor.formats.table; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=REPOSITORY, text=True)
    last_names = {name.rpartition(".")[2] for name in loaded.split()}
    assert "delimited" in last_names
    assert not last_names & {"reading", "writing", "source", "flattening", "lxml", "xlsxwriter"}
