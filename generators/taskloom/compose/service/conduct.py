"""The part of a system prompt that says how to work. Its wording and its layout differ from world to world."""

from collections.abc import Mapping, Sequence
from typing import Any

from taskloom.rng import Rng
from taskloom.wording import Template, Texts
from taskloom.wording.choices import choose
from taskloom.world import World

SERVICE = Texts("service/conduct.yaml")

Topics = Mapping[
    str, Sequence[str]
]  # by the name of a heading, its points: each the names of some texts, joined by "+"


class Conduct:
    """One world's wordings of the texts in some files, of which the last that has a name counts."""

    def __init__(self, world: World, files: Sequence[Texts], values: Mapping[str, Any]) -> None:
        self._rng = Rng("conduct", world.domain.name, *world.keys(world.domain.actor_table)[:3])
        self._sources = {name: source for file in files for name, source in file.sources.items()}
        self._values = values

    def text(self, name: str) -> str:
        """A blank with no value stands for the text of that name."""
        template = Template(choose(self._sources[name], self._rng.fork(name)))
        values = self._values
        return template.render({one: values[one] if one in values else self.text(one) for one in template.names})

    def sections(self, topics: Topics) -> dict[str, Any]:
        """The parts of a policy's template. The first topic stays first."""
        rng = self._rng.fork("layout")
        first, *others = topics
        order = [first, *rng.shuffled(others)]
        points = {topic: [" ".join(map(self.text, one.split("+"))) for one in topics[topic]] for topic in order}
        every = [point for topic in order for point in points[topic]]
        match rng.choice(("bullets", "numbers", "headed bullets", "headed paragraphs", "paragraphs")):
            case "bullets":
                blocks = ["\n".join(f"- {point}" for point in every)]
            case "numbers":
                blocks = ["\n".join(f"{number}. {point}" for number, point in enumerate(every, 1))]
            case "headed bullets":
                blocks = ["\n- ".join([f"## {self.text(topic)}\n", *points[topic]]) for topic in order]
            case "headed paragraphs":
                blocks = [f"**{self.text(topic)}.** {' '.join(points[topic])}" for topic in order]
            case _:
                blocks = every
        return {
            **{name: self.text(name) for name in ("role", "task", "rules_heading", "procedures_heading")},
            "conduct": "\n\n".join([f"# {self.text('heading')}", *blocks]),
            "conduct_first": rng.chance(0.7),
        }
