"""Single values that an analysis depends on. Some stand in the brief, and the rest in one reference."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from taskloom.compose.workflow.analyses.analysis import LABELS, Answer, Blanks, heading
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.query import Givens
from taskloom.compose.workflow.references import Reference, ReferenceMention, place
from taskloom.rng import Rng
from taskloom.spec.concernschema import Concern
from taskloom.wording import Template, grammar


class Setting(NamedTuple):
    """A value that may be planted."""

    key: str  # its blank: the name of a given, or an underscore and the name of a question's field
    called: str
    value: Any
    vary: Callable[[Rng], Any]


def settle(
    builder: WorkflowBuilder,
    concern: Concern,
    givens: Givens,
    phrases: Iterable[Template | None],
    differs: Callable[..., Answer | None],
    fields: Sequence[Setting] = (),
) -> tuple[Blanks, list[ReferenceMention]]:
    """Plants most of the settings that matter: these `fields`, and the givens that these phrases use.

    It gives what each blank reads as, and the reference if there is one. `differs` takes `givens` and the fields.
    """
    blanks = {name: builder.values.spoken(concern.givens[name].source.type, value) for name, value in givens}
    rng = builder.rng

    def outcome(new: Mapping[str, Any]) -> Answer | None:
        changed = {one.key[1:]: new[one.key] for one in fields if one.key in new}
        return differs(givens=tuple((name, new.get(name, value)) for name, value in givens), **changed)

    planted = {
        heading(one.called): one
        for one in (*_plantable(builder, concern, givens, phrases), *fields)
        if rng.chance(0.85) and any(outcome({one.key: one.vary(rng)}) for _ in range(4))
    }
    if not planted:
        return blanks, []
    extras = [(text, rng.choice((7, 10, 14, 30))) for text in sorted({builder.say("other_setting") for _ in range(2)})]
    rows = sorted([(label, one.value) for label, one in planted.items()] + extras)
    title = builder.say("settings_title", title=concern.title)
    reference = Reference(
        title,
        tuple(LABELS("setting_columns").split(" | ")),
        tuple(rows),
        lambda rng: tuple((label, planted[label].vary(rng) if label in planted else value) for label, value in rows),
        lambda varied: outcome({planted[label].key: value for label, value in varied if label in planted}),
        about=lambda row: LABELS("setting_entry", setting=planted[row[0]].called, title=title),
    )
    placed = place(builder, reference)
    said = {one.key: LABELS("the", name=one.called) for one in planted.values()}
    sentence = builder.say("find_in", things=grammar.listed(said.values()), where=placed.where)
    return blanks | said, [placed.pointed_at(sentence)]


def _plantable(
    builder: WorkflowBuilder, concern: Concern, givens: Givens, phrases: Iterable[Template | None]
) -> Iterable[Setting]:
    """The plain values that are called something, and that these phrases use but the motive does not."""
    used = {name for phrase in phrases if phrase for name in phrase.names}
    used -= {name for phrase in (concern.why.phrases if concern.why else ()) for name in phrase.names}

    def vary(name: str, rng: Rng) -> Any:
        return builder.patch.drawer.draw(concern.givens[name].source, builder.world.context(rng=rng), dict(givens), rng)

    for name, value in givens:
        given = concern.givens[name]
        if given.called and name in used and given.source.type.kind not in ("ref", "list", "record", "bool"):
            yield Setting(name, given.called, value, partial(vary, name))
