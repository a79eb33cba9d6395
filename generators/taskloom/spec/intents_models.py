"""The YAML of a spec's `dispatch:` section. docs/dispatch.md says what each key means."""

from pydantic import Field

from taskloom.spec.modelbase import Code, Model, Name, Phrases, Several, Text
from taskloom.spec.tablemodels import SourceModel


class ValueModel(SourceModel):
    """Read from a row (`of`, `is`, `where`), put together from other values (`forms`), or drawn like a column."""

    of: Name | None = None
    where: Code | None = None
    forms: Phrases = Field(default_factory=list)
    also: Phrases = Field(default_factory=list)
    prose: bool = False
    label: Text = ""
    quoted: bool = False


class IntentModel(Model):
    call: Name | None = None
    with_: dict[Name, Several[Name]] = Field(default_factory=dict, alias="with")
    do: Phrases = Field(default_factory=list)
    ask: Phrases = Field(default_factory=list)
    tell: Phrases = Field(default_factory=list)
    terse: Phrases = Field(default_factory=list)
    vague: Phrases = Field(default_factory=list)
    question: Phrases = Field(default_factory=list)
    then: Phrases = Field(default_factory=list)
    next: Several[Name] = Field(default_factory=list)


class ReferentsModel(Model):
    say: Phrases
    means: dict[Name, Several[Name]] = Field(min_length=2)


class AbstentionModel(Model):
    say: Phrases
    reply: Phrases


class RowCallModel(Model):
    of: Name
    where: Code | None = None
    call: Name
    with_: dict[Name, Code] = Field(default_factory=dict, alias="with")
    say: Phrases


class LeadModel(RowCallModel):
    gives: Code | None = None


class RecoveryModel(RowCallModel):
    intents: Several[Name] = Field(min_length=1)
    value: Name
    said: Code
    meant: Code | None = None


class ConditionModel(RowCallModel):
    figure: Code
    intents: Several[Name] = Field(min_length=2)


class FreeformModel(Model):
    train: list[Text] = Field(default_factory=list)
    eval: list[Text] = Field(default_factory=list)


class DispatchModel(Model):
    routes: dict[Name, Several[Name]] = Field(default_factory=dict)
    values: dict[Name, ValueModel] = Field(default_factory=dict)
    intents: dict[Name, IntentModel] = Field(default_factory=dict)
    referents: dict[Name, ReferentsModel] = Field(default_factory=dict)
    abstain: dict[Name, AbstentionModel] = Field(default_factory=dict)
    leads: dict[Name, LeadModel] = Field(default_factory=dict)
    recoveries: dict[Name, RecoveryModel] = Field(default_factory=dict)
    conditions: dict[Name, ConditionModel] = Field(default_factory=dict)
    freeform: dict[Name, FreeformModel] = Field(default_factory=dict)
