"""Writes the Qt Design Studio project."""

import shutil
from pathlib import Path

from . import _files
from ._errors import CommandError


def write(folder: Path) -> Path:
    """Copy the project into a new or empty folder, and return the file to open."""
    try:
        if folder.exists() and any(folder.iterdir()):
            raise CommandError(f"{folder} is not empty, so nothing was written. Name a new or empty folder.")
        folder.mkdir(parents=True, exist_ok=True)
        # The copies do not take the originals' permissions, which may be read-only.
        for source in sorted(_files.STUDIO.rglob("*")):
            copy = folder / source.relative_to(_files.STUDIO)
            if source.is_dir():
                copy.mkdir()
            else:
                shutil.copyfile(source, copy)
    except OSError as error:
        raise CommandError(f"Cannot write the project to {folder}: {error.strerror}.") from error
    return folder.resolve() / "Shadows.qmlproject"
