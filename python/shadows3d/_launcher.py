"""Shows an example in its window, as examples/launcher/launcher.cpp does."""

import sys

from PySide6.QtCore import Q_ARG, QLocale, QMetaObject, Qt, QTimer, QUrl
from PySide6.QtGui import QGuiApplication, QImageWriter
from PySide6.QtQml import QQmlApplicationEngine
from PySide6.QtQuick import QQuickWindow
from shiboken6 import Shiboken

from . import _files, register
from ._errors import CommandError
from ._importer import import_model


def _save_when_ready(window: QQuickWindow, file: str, wait: int) -> None:
    timer = QTimer(window)
    timer.setSingleShot(True)
    timer.setInterval(wait)

    def save() -> None:
        if not window.property("ready"):
            timer.start()
        elif QImageWriter(file, b"PNG").write(window.grabWindow()):
            QGuiApplication.exit(0)
        else:
            print(f"Cannot write {file}. Check that its folder exists and is writable.", file=sys.stderr)
            QGuiApplication.exit(1)

    timer.timeout.connect(save)
    # The render thread emits this signal. It must run no Python, whose lock the main thread may hold as it waits.
    window.frameSwapped.connect(timer.start, Qt.ConnectionType.SingleShotConnection)


def launch(name: str, model: str | None, toon: bool, picture: str | None, wait: int, language: str | None) -> int:
    """Run the example until its window closes or its picture is saved, and return the exit status."""
    app = QGuiApplication([f"shadows3d-{name}"])
    engine = QQmlApplicationEngine()
    try:
        register(engine)
        engine.setUiLanguage(QLocale().name() if language is None else language)
        engine.setInitialProperties({"example": name})
        engine.load(QUrl.fromLocalFile(_files.EXAMPLES / "launcher" / "Launcher.qml"))
        window = next(iter(engine.rootObjects()), None)
        if not isinstance(window, QQuickWindow):
            raise CommandError("The examples' window did not load.")

        properties: dict[str, object] = {"toon": True} if toon else {}
        if model is not None:
            properties.update(model=import_model(engine, model), modelPath=model)
        QMetaObject.invokeMethod(window, "load", Q_ARG("QVariant", properties))
        if not window.property("loaded"):
            raise CommandError(f"The example {name} did not load.")

        if picture is not None:
            _save_when_ready(window, picture, wait)
        window.show()
        status = app.exec()
        # Qt's render thread must be idle before a View3D goes.
        window.hide()
        return status
    finally:
        # The engine must go before the application, and both before a virtual display does.
        Shiboken.delete(engine)
        app.shutdown()
