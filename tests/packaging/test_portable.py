"""The guards of the portable build. The build itself is tried by `portable.py --test`."""

import random
from importlib.util import find_spec
from pathlib import Path

import lxml.etree
import PySide6
import pytest

from tests.support.processes import linux_only


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "QuizEditor"
    folder.mkdir()
    (folder / "noise").write_bytes(random.Random(1).randbytes(200_000))
    return folder


def test_an_archive_over_the_limit_fails_the_build_and_is_not_kept(load, folder, tmp_path):
    archives = load("archives")
    archive = tmp_path / archives.ARCHIVE.name
    with pytest.raises(load("messages").SetupError, match=r"has 0\.2 MB.* under 0\.1 MB"):
        archives.pack(folder, archive, 100_000)
    assert not archive.exists()


def test_a_change_in_the_programs_folder_fails_its_test(load, folder, tmp_path):
    archives = load("archives")
    archive = tmp_path / archives.ARCHIVE.name
    archives.pack(folder, archive, 300_000)

    def write_there():
        with load("unpacked").unpacked(archive) as program:
            program.folder.chmod(0o755)
            (program.folder / "settings.ini").touch()

    with pytest.raises(load("messages").SetupError, match=r"its own folder.*settings\.ini"):
        write_there()


def test_the_notices_cover_what_is_bundled_and_no_more(load):
    with_qt = load("notices").covering([PySide6.__file__])
    assert "\nPySide6_Essentials " in with_qt
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in with_qt
    assert "\nlxml " not in with_qt
    assert "\nlxml " in load("notices").covering([lxml.etree.__file__])


def test_a_library_that_is_compiled_into_a_wheel_has_its_own_notice(load):
    notices = load("notices").covering([pytest.importorskip("deflate").__file__])
    own = notices.partition("It includes libdeflate.")[2].partition("=====")[0]
    assert "Eric Biggers" in own
    assert "Permission is hereby granted" in own


def test_the_codecs_in_the_library_for_sound_have_their_notices(load):
    notices = load("notices").covering([find_spec("soundfile").origin])
    for words in ("The LAME Project", "mpg123 project", "libopus", "Josh Coalson"):
        assert words in notices


def test_the_font_for_formulas_and_what_comes_with_it_have_their_notices(load):
    files = [find_spec(name).origin for name in ("ziamath", "latex2mathml", "math_core")]
    notices = load("notices").covering(files)
    for words in ("STIX Fonts Project", "SIL OPEN FONT LICENSE", "Ronie Martinez", "pyo3 ("):
        assert words in notices


def test_only_the_offered_dictionaries_are_bundled_and_each_has_its_notice(load):
    files = [source for source, _folder in load("bundle").dictionary_files()]
    assert sorted(Path(each).name for each in files) == [
        f"{name}.{ending}"
        for name in ("de_DE", "en_GB", "en_US", "it_IT", "sl_SI")
        for ending in ("aff", "dic")
    ]
    notices = load("notices").covering(files)
    for words in ("Tomaž Erjavec", "David Bartlett", "Andrea Pescetti", "Autor des Grundwörterb"):
        assert words in notices


@linux_only
def test_a_library_without_a_notice_fails_the_build(load, tmp_path):
    library = tmp_path / "libunknown.so.1"
    library.touch()
    with pytest.raises(load("messages").SetupError, match=r"libunknown\.so\.1 would be bundled"):
        load("notices").covering([str(library)])


def test_development_tools_stay_out_and_indirect_needs_stay_in(load):
    unwanted = set(load("bundle").unwanted_modules())
    assert {"pytest", "hypothesis", "pygments"} <= unwanted
    assert not {"quizeditor", "PySide6", "PIL", "numpy", "mdurl", "yarl"} & unwanted


def test_heic_is_read_by_the_library_that_brings_no_gpl_encoder(load):
    pytest.importorskip("pillow_heif")
    unwanted = load("bundle").unwanted_modules()
    assert "pillow_heif" in unwanted
    assert "pi_heif" not in unwanted
