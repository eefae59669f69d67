"""ziamath imports it, and it then reads its own version and its table of symbols."""

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

datas = collect_data_files("latex2mathml", includes=["*.txt"]) + copy_metadata("latex2mathml")
