"""The shadows a designer would draw, for Qt Quick 3D in PySide6."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _build, _files, _pyside

if TYPE_CHECKING:
    from PySide6.QtQml import QQmlEngine

__all__ = ["import_path", "register"]
__version__: str = _build.VERSION


def import_path() -> str:
    """Return the folder to put on a QML import path, such as that of pyside6-qml or pyside6-qmllint.

    Raises ImportError if PySide6 is missing, lacks Quick 3D, or is older than the Qt that built this package.
    """
    _pyside.load()
    return str(_files.QML)


def register(engine: QQmlEngine) -> None:
    """Make `import Shadows3D` work in the engine. Call it before the engine loads any QML.

    Raises ImportError as import_path() does, and TypeError for anything but a QQmlEngine.
    """
    path = import_path()

    from PySide6.QtQml import QQmlEngine

    if not isinstance(engine, QQmlEngine):
        raise TypeError(
            f"register() needs a QQmlEngine of PySide6, not {type(engine).__name__}. "
            "For a QQuickView or a QQuickWidget, pass its engine()."
        )
    engine.addImportPath(path)
