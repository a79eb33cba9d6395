"""Text: sandboxed Jinja, phrase banks split between train and eval, and English grammar."""

from taskloom.wording.banks import Bank, DerivedBank, Phrase, Voice
from taskloom.wording.jinja import Template, TemplateError
from taskloom.wording.texts import Texts

__all__ = ["Bank", "DerivedBank", "Phrase", "Template", "TemplateError", "Texts", "Voice"]
