"""Where the bundled templates and fixtures are: inside the wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]

TEMPLATES = _ROOT / "templates"
FIXTURES = _ROOT / "fixtures"
