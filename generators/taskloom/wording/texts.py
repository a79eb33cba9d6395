"""Fixed texts that both splits share, such as error messages, headings and labels.

YAML and Jinja are imported when a text is first needed: a worker process that meets no error starts without them.
"""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from taskloom.resources import TEMPLATES

if TYPE_CHECKING:
    from taskloom.wording.jinja import Template


class Texts:
    """A YAML file in templates/ that maps names to Jinja texts. `texts("no_page", page=3)` renders one."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._compiled: dict[str, Template] = {}

    @cached_property
    def sources(self) -> Mapping[str, str]:
        import yaml

        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # every value is text, even "No"
        sources: dict[str, str] = yaml.load((TEMPLATES / self.path).read_bytes(), loader)
        return sources

    def __call__(self, name: str, /, **values: Any) -> str:
        if name not in self._compiled:
            from taskloom.wording.jinja import Template

            template = Template(self.sources[name])
            template.most_characters = math.inf  # our own text, which may quote an agent's long argument
            self._compiled[name] = template
        return self._compiled[name].render(values)
