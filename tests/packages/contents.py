"""contents.py WHEEL: checks that the plugin is the wheel's only binary, and that the wheel holds no link."""

import stat
import sys
from zipfile import ZipFile

with ZipFile(sys.argv[1]) as wheel:
    files = wheel.infolist()
    links = [file.filename for file in files if stat.S_ISLNK(file.external_attr >> 16)]
    binaries = [file.filename for file in files if wheel.read(file).startswith((b"\x7fELF", b"!<arch>"))]
assert not links, links
assert binaries == ["shadows3d/qml/Shadows3D/libShadows3Dplugin.so"], binaries
