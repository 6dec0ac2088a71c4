"""The command line: python -m shadows3d."""

import argparse
import signal
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import mkdtemp

from . import __version__, _display, _files, _pyside, _studio
from ._errors import CommandError


def _milliseconds(text: str) -> int:
    # A QTimer counts in 32 bits.
    if not text.isdecimal() or int(text) >= 2**31:
        raise argparse.ArgumentTypeError(f'needs a number of milliseconds, not "{text}"')
    return int(text)


def _demo(arguments: list[str]) -> int:
    names = sorted(main.parent.name for main in _files.EXAMPLES.glob("*/Main.qml"))
    parser = argparse.ArgumentParser(
        prog="python -m shadows3d demo", description="Open an example. With no display, save a picture of it."
    )
    parser.add_argument("name", nargs="?", default="poster", metavar="NAME", help=f"one of: {', '.join(names)}")
    parser.add_argument("model", nargs="?", metavar="MODEL", help="for viewer: a glTF, FBX, OBJ, .qml or other model")
    parser.add_argument("--toon", action="store_true", help="for viewer: draw it cel-shaded, with ink lines")
    parser.add_argument("--save", metavar="FILE", help="save a picture as FILE, a PNG, and quit")
    parser.add_argument(
        "--after", type=_milliseconds, default=300, metavar="MS", help="wait MS after the first frame before saving"
    )
    parser.add_argument("--language", help="use LANGUAGE, such as de, ja or zh_CN")
    options = parser.parse_intermixed_args(arguments)
    if options.name not in names:
        parser.error(f"There is no example named '{options.name}'. Choose from: {' '.join(names)}")
    if options.name != "viewer" and (options.model is not None or options.toon):
        parser.error("Only the example named viewer takes a model or --toon.")

    # The launcher imports PySide6, so the check of PySide6 comes first.
    _pyside.load()
    from ._launcher import launch

    picture = options.save
    with ExitStack() as stack:
        if _display.is_missing():
            stack.enter_context(_display.virtual())
            if picture is None:
                picture = str(Path(mkdtemp(prefix="shadows3d-"), f"{options.name}.png"))
        # Python's own handler of Ctrl+C would not run until Qt's event loop had ended.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        status = launch(options.name, options.model, options.toon, picture, options.after, options.language)
    if status == 0 and picture != options.save:
        print(f"There is no display, so the picture is in\n{picture}")
    return status


def _write_studio(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m shadows3d studio", description="Write a Qt Design Studio project.")
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    print(f"Open in Qt Design Studio: {_studio.write(parser.parse_args(arguments).folder)}")
    return 0


def main() -> int:
    commands = {"demo": _demo, "studio": _write_studio}
    parser = argparse.ArgumentParser(prog="python -m shadows3d")
    parser.add_argument("--version", action="version", version=__version__)
    parser.add_argument(
        "command", choices=commands, help="demo [NAME] opens an example; studio DIR writes a Qt Design Studio project"
    )
    # Each command parses the rest by itself, since a subparser cannot take an option between two positional arguments.
    command = commands[parser.parse_args(sys.argv[1:2]).command]
    try:
        return command(sys.argv[2:])
    except (CommandError, ImportError) as error:
        print(error, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
