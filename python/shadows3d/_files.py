"""Where the package's data lies."""

from pathlib import Path

from . import _build

# An editable install leaves this file in the checkout, so the built module is the one that marks the place.
_ROOT = Path(_build.__file__).parent

QML = _ROOT / "qml"
EXAMPLES = _ROOT / "examples"
STUDIO = _ROOT / "studio"
