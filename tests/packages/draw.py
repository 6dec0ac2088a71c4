"""draw.py FILE: runs a QML file that checks its own pixels, as a user's program would."""

import sys
from pathlib import Path

import PySide6
from PySide6.QtGui import QGuiApplication
from PySide6.QtQml import QQmlApplicationEngine

import shadows3d

app = QGuiApplication()
engine = QQmlApplicationEngine()
shadows3d.register(engine)
engine.load(sys.argv[1])
assert engine.rootObjects()
status = app.exec()
del engine

if sys.platform == "linux":
    lines = Path("/proc/self/maps").read_text().splitlines()
    folders = {Path(line.split(maxsplit=5)[5]).parent for line in lines if "/libQt6" in line}
    assert folders == {Path(PySide6.__file__).resolve().parent / "Qt" / "lib"}, folders
sys.exit(status)
