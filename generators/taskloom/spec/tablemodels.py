"""The YAML of tables, and of the value sources and parameters that other sections share with them."""

from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import Field

from taskloom.spec.modelbase import Code, Model, Name, ParamName, Phrases, Several, Text

TypeName = Literal["text", "int", "decimal", "money", "bool", "date", "datetime", "time", "any"]
Format = Literal["date-time", "time", "date", "integer", "email", "uri", "uuid"]
Count = Annotated[int, Field(ge=0, le=1000)]


class TypeModel(Model):
    """A value's type."""

    type: TypeName | None = None
    places: int = Field(2, ge=0, le=8)
    ref: Name | None = None
    enum: list[Text] | dict[Text, Annotated[Decimal, Field(ge=0)]] | None = None
    list_: "TypeModel | None" = Field(None, alias="list")
    record: "dict[ParamName, RecordFieldModel] | None" = None
    format: Format | None = None


class RecordFieldModel(TypeModel):
    """A field of a record."""

    optional: bool = False


TypeModel.model_rebuild()  # its subclasses in other modules could not look RecordFieldModel up


class SourceModel(TypeModel):
    """A type, and how to draw a value of it."""

    pattern: Text | None = None
    slot: Name | None = None
    from_: Code | None = Field(None, alias="from")
    faker: Name | None = None
    pool: str | list[Text] | None = None
    between: tuple[Code, Code] | None = None
    near: Code | None = None
    step: Decimal | None = Field(None, gt=0)
    skew: Literal["low", "middle", "high"] | None = None
    chance: Decimal | None = Field(None, ge=0, le=1)
    among: Code | None = None
    count: tuple[Count, Count] | None = None
    is_: Code | None = Field(None, alias="is")
    text: Phrases | None = None
    by: Code | None = None
    cases: "dict[Text, SourceModel]" = {}
    when: Code | None = None
    open: bool | None = None
    words: dict[Text, Text] = {}


class ParamModel(SourceModel):
    """A parameter of a tool, a function or a block."""

    description: Text = ""
    optional: bool = False
    default: Any = None
    anyone: bool = False
    in_: Several[Name] = Field([], alias="in")


class ColumnModel(SourceModel):
    """A column of a table."""

    key: bool = False
    live: Code | None = None
    back: Name | None = None
    default: Code | None = None
    nullable: bool = False
    unique: bool = False
    hidden: bool = False
    compare: Literal["free", "ordered"] | None = None
    called: Text = ""
    shown_as: Text = ""
    measure: Text = ""
    dimension: Text = ""


class PointerModel(Model):
    """One way in which a person describes a row."""

    say: Phrases | Text
    match: dict[Name, Code] | Code = {}
    where: Code | None = None
    most: Code | None = None
    least: Code | None = None


RowCount = tuple[Code, Code] | Code


class TableModel(Model):
    """A table, and how its rows are made."""

    columns: dict[Name, ColumnModel] = Field(min_length=1)
    called: Text = ""
    rows: dict[Literal["service", "conversation", "workflow", "dispatch"], RowCount] | RowCount | None = None
    per: Name | None = None
    each: Code | None = None
    data: list[dict[Text, Any]] | str | None = None
    unique: list[Several[Name]] = []
    invariants: Several[Code] = []
    owner: Code | None = None
    described_by: list[PointerModel] = []
    drafts: bool = False
