"""A package index in a folder, with empty libraries, for the real pip and uv to read."""

import zipfile


class Index:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        self.variables = {"PIP_NO_INDEX": "0", "PIP_INDEX_URL": folder.as_uri()}

    def add_wheel(self, name, version, tag="py3-none-any", needs=(), holds=()):
        stem = f"{name.replace('-', '_')}-{version}"
        info = f"{stem}.dist-info"
        metadata = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
        files = {
            f"{info}/METADATA": "\n".join(metadata + [f"Requires-Dist: {each}" for each in needs]),
            f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}",
            f"{info}/RECORD": f"{info}/METADATA,,\n{info}/WHEEL,,\n{info}/RECORD,,\n",
            **dict.fromkeys(holds, ""),
        }
        self._add(name, f"{stem}-{tag}.whl", files)

    def add_source(self, name, version):
        files = {f"{name}-{version}/setup.py": "raise SystemExit('There is no compiler.')"}
        self._add(name, f"{name}-{version}.zip", files)

    def _add(self, name, file_name, files):
        folder = self.folder / name
        folder.mkdir(exist_ok=True)
        with zipfile.ZipFile(folder / file_name, "w") as archive:
            for path, text in files.items():
                archive.writestr(path, text)
        with (folder / "index.html").open("a") as page:
            page.write(f'<a href="{file_name}">{file_name}</a>\n')
