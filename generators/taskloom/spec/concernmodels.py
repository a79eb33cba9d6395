"""The YAML of a concern, key by key. docs/concerns.md says what each key means."""

from decimal import Decimal
from typing import Literal

from pydantic import Field

from taskloom.spec.modelbase import Code, Model, Name, Phrases, Several, Text, ToolName
from taskloom.spec.tablemodels import SourceModel

FollowUp = Literal["report", "email", "notify_owner", "meeting", "events", "form", "note", "act", "extract"]


class GivenModel(SourceModel):
    """A value drawn for each task. One that is `called` something may be planted in a reference."""

    called: Text = ""


class FilterModel(Model):
    """A condition on rows, with the words that a brief says it in."""

    is_: Code = Field(alias="is")
    say: Text


class FieldModel(Model):
    """A value of a row, with its name and meaning."""

    is_: Code = Field(alias="is")
    called: Text = ""
    means: Text = ""


class MeasureModel(Model):
    """A figure of a row or group: one of is, sum, mean, min, max, count, distinct or percent."""

    called: Text
    is_: Code | None = Field(None, alias="is")
    sum: Code | None = None
    mean: Code | None = None
    min: Code | None = None
    max: Code | None = None
    count: Code | None = None
    distinct: Code | None = None
    percent: Code | None = None
    means: Text = ""
    places: int | None = Field(None, ge=0, le=4)
    good: Literal["high", "low"] = "high"


class ExpectedModel(MeasureModel):
    """The target that the actual figure is held to.

    It is planted in a reference, unless it is worked out like a measure.
    """

    per: FieldModel | Code | None = None
    between: tuple[Decimal, Decimal] | None = None
    step: Decimal | None = Field(None, gt=0)
    statuses: tuple[Text, Text] | None = None


class RateModel(Model):
    """A rate, planted in a reference, that turns the actual figure into an amount."""

    called: Text
    gives: Text
    between: tuple[Decimal, Decimal]
    step: Decimal = Field(Decimal(1), gt=0)
    per: FieldModel | Code | None = None
    percent: bool = False
    by_law: bool = False


class NotifyModel(Model):
    """The email to the owner of a row that stands out."""

    subject: Text
    say: Phrases


class ActModel(Model):
    """The call to make for each row that stands out."""

    call: ToolName
    args: dict[Name, Code]
    say: Phrases


class EventModel(Model):
    """The calendar event to make for a row."""

    start: Code
    end: Code
    say: Text


class ChooseModel(Model):
    """A choice of the best combination of rows, under constraints."""

    from_: Several[Name] = Field(alias="from", min_length=1, max_length=4)
    called: Text = "choice"
    such_that: Several[FilterModel] = Field(min_length=1)
    minimise: FieldModel | None = None
    maximise: FieldModel | None = None


class ConcernModel(Model):
    """A business reason for a workflow task."""

    why: Phrases
    over: Name
    title: Text = ""
    with_: dict[Name, GivenModel] = Field({}, alias="with")
    where: Several[FilterModel | Code] = []
    maybe: Several[FilterModel | Code] = []
    when: FilterModel | Code | None = None
    topic: Code | None = None
    by: Several[FieldModel | Code] = []
    name: FieldModel | Code | None = None
    show: Several[FieldModel | Code] = []
    within: Several[FieldModel | Code] = []
    actual: MeasureModel | None = None
    also: Several[MeasureModel] = []
    focus: Literal["worst", "best"] = "worst"
    expected: ExpectedModel | None = None
    rate: RateModel | None = None
    bands: list[Text] = Field([], max_length=5)
    choose: ChooseModel | None = None
    owner: FieldModel | Code | None = None
    notify: NotifyModel | None = None
    act: ActModel | None = None
    event: EventModel | None = None
    cite: dict[Name, Code] = {}
    then: Several[FollowUp] = []
