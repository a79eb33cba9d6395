"""Single values that a study depends on. Some stand in the brief, and the rest in one reference."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from taskloom.compose.workflow.analyses.analysis import Answer, heading
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.query import Givens
from taskloom.compose.workflow.references import Pointer, Reference, Rows, place
from taskloom.rng import Rng
from taskloom.spec.concernschema import Concern
from taskloom.wording import Template, grammar

Outcome = Callable[[Mapping[str, Any]], Answer | None]


@dataclass(frozen=True)
class Setting:
    key: str
    called: str
    value: Any
    spoken: Any
    vary: Callable[[Rng], Any]


def of_givens(
    builder: WorkflowBuilder, concern: Concern, givens: Givens, phrases: Iterable[Template | None]
) -> list[Setting]:
    """A setting for each drawn value. One is `called` something only if these phrases use it and it can be planted."""
    used = {name for phrase in phrases if phrase for name in phrase.names}
    used -= {name for phrase in (concern.why.phrases if concern.why else ()) for name in phrase.names}

    def vary(name: str, rng: Rng) -> Any:
        return builder.patch.drawer.draw(concern.givens[name].source, builder.world.context(rng=rng), dict(givens), rng)

    settings = []
    for name, value in givens:
        given = concern.givens[name]
        plantable = name in used and given.source.type.kind not in ("ref", "list", "record", "bool")
        settings.append(
            Setting(
                name,
                given.called * plantable,
                value,
                builder.values.spoken(given.source.type, value),
                partial(vary, name),
            )
        )
    return settings


def settle(
    builder: WorkflowBuilder, concern: Concern, settings: Sequence[Setting], outcome: Outcome
) -> tuple[dict[str, Any], list[Pointer]]:
    """What each setting's blank reads as, and the reference that holds the planted ones, if any are."""
    blanks = {setting.key: setting.spoken for setting in settings}
    planted = [
        setting
        for setting in settings
        if setting.called
        and builder.rng.chance(0.85)
        and any(outcome({setting.key: setting.vary(builder.rng)}) for _ in range(4))
    ]
    if not planted:
        return blanks, []
    extras = sorted({builder.say("other_setting") for _ in range(2)})
    rows = sorted(
        [(heading(one.called), one.value) for one in planted]
        + [(text, builder.rng.choice((7, 10, 14, 30))) for text in extras]
    )
    by_label = {heading(one.called): one for one in planted}

    def vary(rng: Rng) -> Rows:
        return tuple((label, by_label[label].vary(rng) if label in by_label else value) for label, value in rows)

    def leads_to(varied: Rows) -> Answer | None:
        return outcome({by_label[label].key: value for label, value in varied if label in by_label})

    title = builder.say("settings_title", title=concern.title)

    def about(row: Sequence[Any]) -> str:
        return f'the {by_label[row[0]].called} in "{title}"'

    placed = place(builder, Reference(title, ("Setting", "Value"), tuple(rows), vary, leads_to, about=about))
    blanks |= {one.key: f"the {one.called}" for one in planted}
    things = grammar.listed(blanks[one.key] for one in planted)
    return blanks, [placed.pointed_at(builder.say("find_in", things=things, where=placed.where))]
