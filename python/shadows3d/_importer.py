"""Opens a model for the viewer, as examples/viewer/importer.cpp does, and with that file's translations."""

import shutil
import subprocess
from pathlib import Path

import PySide6
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QObject, QTemporaryDir, QUrl
from PySide6.QtQml import QQmlComponent, QQmlEngine

from ._errors import CommandError

_MESH = b"import QtQuick3D; Model { materials: PrincipledMaterial { roughness: 0.6 } }"
_LOADER = b"import QtQuick3D.AssetUtils; RuntimeLoader { property bool loaded: status === RuntimeLoader.Success }"

# The folders that balsam has written last as long as the program.
_converted: list[QTemporaryDir] = []


class _Fault(Exception):
    """Why a file cannot be shown."""


def _tr(text: str, argument: object = "") -> str:
    return QCoreApplication.translate("Importer", text).replace("%1", str(argument))


def _instantiate(component: QQmlComponent, properties: dict[str, object]) -> QObject:
    node = component.createWithInitialProperties(properties) if component.isReady() else None
    if node is None:
        raise _Fault(_tr("Qt says: %1", component.errorString().strip()))
    return node


def _load(engine: QQmlEngine, file: Path) -> QObject:
    return _instantiate(QQmlComponent(engine, QUrl.fromLocalFile(file), engine), {})


def _create(engine: QQmlEngine, qml: bytes, source: Path) -> QObject:
    component = QQmlComponent(engine, engine)
    component.setData(qml, QUrl())
    return _instantiate(component, {"source": QUrl.fromLocalFile(source)})


def _convert(file: Path) -> Path:
    """Return the QML file that balsam writes."""
    # PySide6's wheels keep their tools beside the Python modules, and other builds of it leave them with Qt.
    tools = Path(PySide6.__file__).parent
    program = shutil.which("balsam", path=tools) or shutil.which(
        "balsam", path=QLibraryInfo.path(QLibraryInfo.LibraryPath.BinariesPath)
    )
    if program is None:
        raise _Fault(_tr("It must be converted, and there is no balsam in %1. Install Qt Quick 3D's tools.", tools))
    folder = QTemporaryDir()
    _converted.append(folder)
    balsam = subprocess.run([program, "--outputPath", folder.path(), file], capture_output=True, errors="replace")
    if balsam.returncode < 0:
        raise _Fault(_tr("balsam crashes on it."))
    written = next(Path(folder.path()).glob("*.qml"), None)
    if balsam.returncode != 0 or written is None:
        raise _Fault(_tr("balsam says: %1", balsam.stderr.strip()))
    return written


def _open(engine: QQmlEngine, file: Path) -> QObject:
    if file.is_dir():
        raise _Fault(_tr("It is a folder."))
    try:
        with file.open("rb") as stream:
            if not stream.read(1):
                raise _Fault(_tr("It is empty."))
    except OSError as error:
        raise _Fault(f"{error.strerror}.") from error

    if file.suffix == ".qml":
        return _load(engine, file)
    if file.suffix == ".mesh":
        return _create(engine, _MESH, file)
    loader = _create(engine, _LOADER, file)
    if loader.property("loaded"):
        return loader
    cause = loader.property("errorString")
    if cause.startswith("Unsupported") or "is not supported" in cause:
        return _load(engine, _convert(file))
    raise _Fault(_tr("Qt says: %1", cause))


def import_model(engine: QQmlEngine, path: str) -> QObject:
    """Return a Node that shows the file, and that the engine owns."""
    try:
        node = _open(engine, Path(path).absolute())
        if not node.inherits("QQuick3DNode"):
            raise _Fault(_tr("Its root is not a Node."))
    except _Fault as fault:
        raise CommandError(f"{_tr('Cannot show %1.', path)} {fault}") from fault
    node.setParent(engine)
    return node
