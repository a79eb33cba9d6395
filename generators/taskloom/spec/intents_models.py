"""The YAML of a spec's `dispatch:` section. docs/dispatch.md says what each key means."""

from pydantic import Field

from taskloom.spec.modelbase import Code, Model, Name, ParamName, Phrases, Several, Text, ToolName
from taskloom.spec.tablemodels import SourceModel


class ValueModel(SourceModel):
    """What can fill a blank.

    Read from a row (`of`, `is`, `where`), put together from other values (`forms`), or drawn like a column.
    """

    of: Name | None = None
    where: Code | None = None
    forms: Phrases = Field(default_factory=list)
    also: Phrases = Field(default_factory=list)
    prose: bool = False
    label: Text = ""
    quoted: bool = False


class IntentModel(Model):
    """One call that a person may want, and the ways of asking for it."""

    call: ToolName | None = None
    with_: dict[ParamName, Several[Name]] = Field(default_factory=dict, alias="with")
    do: Phrases = Field(default_factory=list)
    ask: Phrases = Field(default_factory=list)
    tell: Phrases = Field(default_factory=list)
    terse: Phrases = Field(default_factory=list)
    vague: Phrases = Field(default_factory=list)
    question: Phrases = Field(default_factory=list)
    then: Phrases = Field(default_factory=list)
    next: Several[Name] = Field(default_factory=list)
    passes_to: Several[Name] = Field(default_factory=list)


class ReferentsModel(Model):
    """One instruction whose tool depends on what `it` is."""

    say: Phrases
    means: dict[Name, Several[Name]] = Field(min_length=2)


class AbstentionModel(Model):
    """Requests that no tool serves, and the replies to them."""

    say: Phrases
    reply: Phrases


class RowCallModel(Model):
    """A call whose arguments are read from a row."""

    of: Name
    where: Code | None = None
    call: ToolName
    with_: dict[Name, Code] = Field(default_factory=dict, alias="with")
    say: Phrases


class LeadModel(RowCallModel):
    """A call that reveals a row, and the noun phrases that point at the row by way of it."""

    gives: Code | None = None


class RecoveryModel(RowCallModel):
    """A request that is refused as it was said, and the call after which it works."""

    intents: Several[Name] = Field(min_length=1)
    value: Name
    said: Code
    meant: Code | None = None


class ThresholdModel(RowCallModel):
    """A call that shows a number, and ways of saying that the number is above a limit."""

    figure: Code
    intents: Several[Name] = Field(min_length=1)


class FreeformModel(Model):
    """Fixed queries that one tool answers, for each split."""

    train: list[Text] = Field(default_factory=list)
    eval: list[Text] = Field(default_factory=list)


class DispatchModel(Model):
    """The `dispatch:` section."""

    routes: dict[Name, Several[Name]] = Field(default_factory=dict)
    values: dict[Name, ValueModel] = Field(default_factory=dict)
    intents: dict[Name, IntentModel] = Field(default_factory=dict)
    referents: dict[Name, ReferentsModel] = Field(default_factory=dict)
    abstain: dict[Name, AbstentionModel] = Field(default_factory=dict)
    leads: dict[Name, LeadModel] = Field(default_factory=dict)
    recoveries: dict[Name, RecoveryModel] = Field(default_factory=dict)
    conditions: dict[Name, ThresholdModel] = Field(default_factory=dict)
    freeform: dict[Name, FreeformModel] = Field(default_factory=dict)
