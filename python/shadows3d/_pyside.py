"""Loads the Qt that the plugin will use, or says why this PySide6 cannot serve."""

from importlib import import_module

from ._build import QT_VERSION


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def load() -> None:
    try:
        from PySide6.QtCore import qVersion
    except ModuleNotFoundError as error:
        raise ImportError(
            f"shadows3d needs PySide6 {QT_VERSION} or later, and there is no PySide6 here. "
            f'Run: pip install "PySide6_Addons>={QT_VERSION}"'
        ) from error

    running = str(qVersion())
    if _numbers(running) < _numbers(QT_VERSION):
        raise ImportError(
            f"This shadows3d was built with Qt {QT_VERSION}, and cannot load in PySide6 {running}, which is older. "
            f'Run: pip install --upgrade "PySide6>={QT_VERSION}", or build shadows3d with an older Qt.'
        )

    # This import brings in each Qt library that the plugin links, wherever PySide6 is installed.
    try:
        import_module("PySide6.QtQuick3D")
    except ModuleNotFoundError as error:
        raise ImportError(
            f"shadows3d, built with Qt {QT_VERSION}, needs Qt Quick 3D, which this PySide6 {running} lacks. "
            f'Run: pip install "PySide6_Addons=={running}.*"'
        ) from error
