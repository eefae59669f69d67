"""It loads the font for formulas by the name of a package that nothing imports."""

from PyInstaller.utils.hooks import collect_data_files

hiddenimports = ["ziamath.fonts"]
datas = collect_data_files("ziamath", includes=["fonts/*.ttf"])
