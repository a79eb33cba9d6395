"""Text: sandboxed Jinja, phrase banks split between train and eval, and English grammar."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from taskloom.wording.texts import Texts

if TYPE_CHECKING:
    from taskloom.wording.banks import Bank, DerivedBank, Phrase, Voice
    from taskloom.wording.jinja import Template, TemplateError

__all__ = ["Bank", "DerivedBank", "Phrase", "Template", "TemplateError", "Texts", "Voice"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        """Imports all but `Texts` on first use, so that a worker process starts without Jinja."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{'jinja' if name.startswith('Template') else 'banks'}"), name)
