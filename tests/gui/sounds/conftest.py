import miniaudio
import pytest

from quizeditor.media.sounds import devices, recording
from tests.support.microphone import Microphone
from tests.support.sounds import melody
from tests.support.teacher import files_mime


@pytest.fixture
def loudspeaker(monkeypatch, _no_sound_device):
    """The library's own device, which plays to nobody and records silence."""
    monkeypatch.setattr(devices, "BACKENDS", [miniaudio.Backend.NULL])


@pytest.fixture
def microphone(monkeypatch):
    monkeypatch.setattr(miniaudio, "CaptureDevice", microphone := Microphone())
    monkeypatch.setattr(recording, "_PATIENCE_SECONDS", 600)  # A busy machine is not a lost device.
    return microphone


@pytest.fixture
def song(tmp_path):
    """Four seconds, each of a higher pitch."""
    path = tmp_path / "Žvižg kosa.wav"
    path.write_bytes(melody())
    return path


@pytest.fixture
def listener(teacher, song):
    """A teacher whose one question has that sound."""
    teacher.write("Who sings?\tA blackbird")
    teacher.drop(files_mime(song))
    return teacher
