"""A virtual display, for a Linux machine that has no other."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ._errors import CommandError


def is_missing() -> bool:
    return sys.platform == "linux" and not any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


@contextmanager
def virtual() -> Iterator[None]:
    """Start Xvfb, and have Qt use it."""
    # -terminate ends the server with its last client, even if this program is killed.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-terminate"]
    try:
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    except FileNotFoundError as error:
        raise CommandError(
            "There is no display, and drawing without one needs Xvfb. "
            "On Debian or Ubuntu: sudo apt install xvfb libgl1-mesa-dri"
        ) from error
    assert server.stdout is not None
    number = server.stdout.readline().strip()
    if not number:
        raise CommandError(f"There is no display, and this command could not start one: {' '.join(command)}")
    os.environ.update(DISPLAY=f":{number}", QT_QPA_PLATFORM="xcb")
    with server:
        try:
            yield
        finally:
            server.terminate()
