"""The stand-in project's build backend. Like hatchling, it links to the code in UTF-8."""

import importlib.metadata
import tomllib
import zipfile
from pathlib import Path

INFO = "quizeditor-1.dist-info"


def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    pyproject = tomllib.loads(Path("pyproject.toml").read_text())
    project = pyproject["project"]
    backend = [importlib.metadata.version(each) for each in pyproject["build-system"]["requires"]]
    metadata = ["Metadata-Version: 2.1", "Name: quizeditor", "Version: 1", "Provides-Extra: dev"]
    metadata += [f"Requires-Dist: {each}" for each in project["dependencies"]]
    files = {
        "_quizeditor.pth": str(Path.cwd()),
        "library.py": f"BUILT_WITH = {backend}",
        f"{INFO}/METADATA": "\n".join(metadata),
        f"{INFO}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any",
        f"{INFO}/entry_points.txt": "[console_scripts]\nlint-imports = importlinter:main",
    }
    files[f"{INFO}/RECORD"] = "".join(f"{name},,\n" for name in [*files, f"{INFO}/RECORD"])
    wheel = Path(wheel_directory, "quizeditor-1-py3-none-any.whl")
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return wheel.name
