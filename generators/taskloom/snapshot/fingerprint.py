"""What besides the recipe and the specs decides a snapshot's bytes."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

import taskloom
from taskloom.plugins import difference
from taskloom.resources import FIXTURES, TEMPLATES
from taskloom.rng import digest
from taskloom.snapshot.layout import files_in
from taskloom.snapshot.manifest import Generator

# Not networkx or Python itself: the bytes are the same under any version of them.
_LIBRARIES = ("faker", "inflect", "jinja2", "openpyxl", "python-docx", "python-pptx", "reportlab", "xlsxwriter")
_PACKAGE = Path(taskloom.__file__).parent
_BYSTANDERS = ("authoring/", "bundled/", "cli/", "integrations/", "report/", "running/", "testing/")


def engine_files() -> list[Path]:
    """The source files that can put a byte in a snapshot."""
    names = files_in(_PACKAGE)
    return [_PACKAGE / name for name in names if name.endswith(".py") and not name.startswith(_BYSTANDERS)]


def template_files() -> list[Path]:
    return [TEMPLATES / name for name in files_in(TEMPLATES) if not name.startswith(_BYSTANDERS)]


@cache
def this_generator() -> Generator:
    pools = FIXTURES / "pools"
    fingerprint = {
        "engine": _digest(_PACKAGE, engine_files()),
        "templates": _digest(TEMPLATES, template_files()),
        "pools": _digest(pools, [pools / name for name in files_in(pools)] if pools.is_dir() else []),
    }
    libraries = {name: metadata.version(name) for name in _LIBRARIES}
    return Generator(version=taskloom.__version__, fingerprint=fingerprint, libraries=libraries)


def differences(other: Generator) -> list[str]:
    """How this installation differs from another."""
    here = this_generator()
    versions = {"taskloom": here.version, **here.libraries}
    for name in other.libraries.keys() - versions.keys():  # that of an export
        with suppress(metadata.PackageNotFoundError, ValueError):
            versions[name] = metadata.version(name)
    found = [
        f"{name} is {versions.get(name, 'not used')}, not {version}"
        for name, version in {"taskloom": other.version, **other.libraries}.items()
        if versions.get(name) != version
    ]
    found += dict.fromkeys(filter(None, map(difference, other.plugins)))
    parts = [part for part, value in other.fingerprint.items() if here.fingerprint.get(part) != value]
    return found + ([f"taskloom's files differ ({', '.join(parts)})"] if parts else [])


def _digest(root: Path, files: Iterable[Path]) -> str:
    """Reads them as text, so that a checkout's line ends play no part."""
    texts = ((file.relative_to(root).as_posix(), file.read_text("utf-8", "replace")) for file in files)
    return digest(*(part for pair in texts for part in pair))[:16]
