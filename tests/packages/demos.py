"""Checks that every example of the installed package loads, and what `demo` saves."""

import os
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtQml import QQmlComponent, QQmlEngine

import shadows3d


def demo(*arguments: str, env: dict[str, str] | None = None) -> str:
    command = [sys.executable, "-m", "shadows3d", "demo", *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, env=env, timeout=120).stdout


def shadowed(file: str) -> float:
    """Return the part of the viewer's picture that has the colour of its floor under its cast shadow."""
    image = QImage(file)
    assert image.size().toTuple() == (960, 600), image.size()
    opacity = 0x58 / 255
    floor, shadow = bytes.fromhex("efe9df"), bytes.fromhex("302858")
    expected = [below + (above - below) * opacity for below, above in zip(floor, shadow, strict=True)]
    pixels = [image.pixelColor(x, y).getRgb()[:3] for x in range(0, 960, 8) for y in range(0, 600, 8)]
    return sum(all(abs(a - b) < 3 for a, b in zip(pixel, expected, strict=True)) for pixel in pixels) / len(pixels)


app = QGuiApplication()
engine = QQmlEngine()
shadows3d.register(engine)
mains = list(Path(shadows3d.__file__).parent.glob("examples/*/Main.qml"))
assert mains
for main in mains:
    component = QQmlComponent(engine, QUrl.fromLocalFile(main))
    assert component.isReady(), component.errorString()

Path("pyramid.obj").write_text("v 0 0 0\nv 0 0 2\nv 2 0 0\nv 1 2 1\nf 1 2 4\nf 2 3 4\nf 3 1 4\nf 1 3 2\n")
demo("viewer", "--toon", "pyramid.obj", "--after", "0", "--save", "pyramid.png")
assert shadowed("pyramid.png") > 0.003, shadowed("pyramid.png")

headless = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and name != "QT_QPA_PLATFORM"}
chair = demo("viewer", env=headless | {"TMPDIR": str(Path.cwd())}).splitlines()[-1]
assert shadowed(chair) > 0.003, shadowed(chair)
