"""Small builders of indexes, pictures, folders and zips."""

import io
import random
import warnings
import zipfile
from collections.abc import Mapping
from pathlib import Path

from PIL import ExifTags, Image

from quizeditor.jobs.validating import validate_package

REPOSITORY = Path(__file__).parents[2]
FIXTURES = REPOSITORY / "tests" / "fixtures"
DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

Files = Mapping[str, str | bytes]


def question(text="Which is the highest mountain?", answer="Triglav", *, image=None) -> str:
    """An open question on one line. Nothing is escaped, so that a test can break the XML."""
    picture = f'<image src="{image}" alt="A drawing"/>' if image else ""
    return f"<question><text>{text}</text>{picture}<answer>{answer}</answer></question>"


def choice_question(text="How much is 7 × 8?", choices=("54", "*56")) -> str:
    """A star marks a correct choice."""
    elements = (
        f'<choice correct="true">{each[1:]}</choice>'
        if each.startswith("*")
        else f"<choice>{each}</choice>"
        for each in choices
    )
    return f"<question><text>{text}</text>{''.join(elements)}</question>"


def index(*questions: str, title="Test", lang="", declaration=DECLARATION, version=1) -> str:
    """Question N stands on line N + 3. With no questions given, there is one sound one."""
    language = f' lang="{lang}"' if lang else ""
    body = "".join(f"  {each}\n" for each in questions or [question()])
    root = f'<quiz format="quizeditor/{version}"{language}>'
    return f"{declaration}{root}\n  <title>{title}</title>\n{body}</quiz>\n"


def illustrated(*names: str, **options) -> str:
    """An index with one question for each picture."""
    questions = (question(f"What is in picture {n}?", image=src) for n, src in enumerate(names, 1))
    return index(*questions, **options)


def encoded(image: Image.Image, format_: str, **options) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, format_, **options)
    return buffer.getvalue()


def noise(size=(64, 48), mode="RGB", seed=0) -> Image.Image:
    """A picture that does not compress, as a photo does not."""
    length = size[0] * size[1] * Image.getmodebands(mode)
    return Image.frombytes(mode, size, random.Random(seed).randbytes(length))


def png(colour="red", size=(8, 6), **options) -> bytes:
    return encoded(Image.new("RGB", size, colour), "PNG", **options)


def jpeg(colour="blue", size=(16, 12), **options) -> bytes:
    return encoded(Image.new("RGB", size, colour), "JPEG", **options)


def camera_exif(orientation=1, latitude=(46.0, 22.0, 42.0)) -> Image.Exif:
    exif = Image.Exif()
    exif[ExifTags.Base.Make] = "Phone"
    exif[ExifTags.Base.Orientation] = orientation
    if latitude:
        exif[ExifTags.IFD.GPSInfo] = {
            ExifTags.GPS.GPSLatitudeRef: "N",
            ExifTags.GPS.GPSLatitude: latitude,
        }
    return exif


def phone_photo(size=(64, 48)) -> bytes:
    """Stored on its side, with a GPS position. Upright, its top is red and its bottom blue."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    return encoded(image, "JPEG", exif=camera_exif(orientation=6))


def as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def make_folder(path: Path, files: Files) -> Path:
    path.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(as_bytes(content))
    return path


class RawName(zipfile.ZipInfo):
    """An entry whose name is exactly these bytes, without the flag that says "UTF-8"."""

    def __init__(self, raw: bytes, extra: bytes = b"") -> None:
        super().__init__(raw.decode("cp437"))
        self.raw, self.extra, self.create_system = raw, extra, 0

    def _encodeFilenameFlags(self):
        return self.raw, self.flag_bits & ~0x800


def zip_bytes(files, method=zipfile.ZIP_DEFLATED) -> bytes:
    """`files` maps, or pairs, names with contents. A name may be text, raw bytes or a ZipInfo."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Duplicate name")
        for name, content in files.items() if isinstance(files, Mapping) else files:
            entry = RawName(name) if isinstance(name, bytes) else name
            entry = zipfile.ZipInfo(entry) if isinstance(entry, str) else entry
            archive.writestr(entry, as_bytes(content), method)
    return buffer.getvalue()


def make_zip(path: Path, files, method=zipfile.ZIP_DEFLATED) -> Path:
    return make_file(path, zip_bytes(files, method))


def make_file(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_bytes(content))
    return path


def contents(folder: Path) -> dict[str, bytes]:
    """Every file below a folder."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def findings_in(path: Path):
    return validate_package(path).report.findings


def codes_in(path: Path) -> list[str]:
    return [finding.code for finding in findings_in(path)]


# Another program's quiz: three choices to a question, and no place for an explanation.
FOREIGN = """<?xml version="1.0" encoding="UTF-8"?>
<kviz naslov="Stari kviz">
  <vprasanje id="1" tezavnost="2">
    <besedilo>Koliko je ura?</besedilo>
    <slika>ura.png</slika>
    <odgovor1>devet</odgovor1><odgovor2>tri</odgovor2><odgovor3>šest</odgovor3>
    <pravilni>1</pravilni>
  </vprasanje>
  <vprasanje id="2" tezavnost="2">
    <besedilo>Kaj dela čebela?</besedilo>
    <slika/>
    <odgovor1>mleko</odgovor1><odgovor2>volno</odgovor2><odgovor3>med</odgovor3>
    <pravilni>3</pravilni>
  </vprasanje>
</kviz>
"""


def foreign_files(text=FOREIGN) -> dict[str, str | bytes]:
    return {"index.xml": text, "ura.png": png()}
