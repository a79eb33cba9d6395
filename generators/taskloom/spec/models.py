"""A spec's YAML, key by key. docs/spec.md says what each key means."""

from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import Field

from taskloom.spec.concerns import ConcernModel
from taskloom.spec.intents import DispatchModel
from taskloom.spec.modelbase import Code, Model, Name, ParamName, Phrases, Several, Text, ToolName
from taskloom.spec.tablemodels import ParamModel, PointerModel, SourceModel, TableModel, TypeModel

Kind = Literal["service", "conversation", "workflow", "dispatch"]


class GuardModel(Model):
    """A condition that a call must meet, and the error if it does not."""

    that: Code
    error: Text


class EffectModel(Model):
    """One step of a tool: update, insert, delete, let, if, for, use or require."""

    update: Code | None = None
    insert: Name | None = None
    delete: Code | None = None
    set: dict[Name, Code] = {}
    as_: Name | None = Field(None, alias="as")
    let: dict[Name, Code] | None = None
    if_: Code | None = Field(None, alias="if")
    then: list["EffectModel"] = []
    else_: list["EffectModel"] = Field([], alias="else")
    for_: Name | None = Field(None, alias="for")
    in_: Code | None = Field(None, alias="in")
    do: list["EffectModel"] = []
    use: Name | None = None
    with_: dict[Name, Code] = Field({}, alias="with")
    require: Code | None = None
    error: Text | None = None


class BlockModel(Model):
    """Effects that several tools use."""

    params: dict[Name, ParamModel] = {}
    effects: list[EffectModel]


class FunctionModel(Model):
    """A named expression with parameters."""

    params: dict[Name, ParamModel] = {}
    is_: Code = Field(alias="is")


class SavesModel(Model):
    """The file that a get puts in the workspace. Its text is Markdown for a PDF or a document."""

    path: Code
    text: Code


class ToolModel(Model):
    """A lookup (get, find, list or search), or params with effects, a result or both, or params with a plug-in."""

    description: Text = ""
    called: Text = ""
    get: Name | None = None
    find: Name | None = None
    list_: Name | None = Field(None, alias="list")
    search: Name | None = None
    by: Several[Name] = []
    optional: Several[Name] = []
    in_: Several[Name] = Field([], alias="in")
    show: Several[Name] = []
    with_: Several[Name] = Field([], alias="with")
    page: int = Field(25, ge=1, le=1000)
    params: dict[ParamName, ParamModel] = {}
    require: Several[GuardModel] = []
    effects: list[EffectModel] = []
    returns: Code | None = None
    plugin: Name | None = None
    reads: Several[Name] = []
    changes: Several[Name] = []
    result: TypeModel | None = None
    attaches: Several[Name] = []
    saves: SavesModel | None = None
    cues: Several[Text] = []
    verbs: Several[Text] = []
    report: Text = ""


class AppModel(Model):
    """A named group of tools."""

    called: Phrases = []
    tools: dict[ToolName, ToolModel] = {}
    builtin: Name | None = None
    tables: Several[Name] = []
    kinds: Several[Kind] = ["service", "workflow", "dispatch"]
    run_by: Literal["agent", "customer"] = "agent"


class ActorModel(Model):
    """The table of those who ask, and the details that identify one."""

    table: Name
    identified_by: list[Several[Name]] = Field(min_length=1)
    called: Text = "customer"


class RemedyModel(Model):
    """The call that must come first where a rule does not allow a request."""

    do: ToolName
    args: dict[Name, Code] = {}


class RuleModel(Model):
    """A policy rule: its words, its test, and what happens if the test fails."""

    say: Text
    tool: Several[ToolName] = []
    with_: dict[Name, SourceModel] = Field({}, alias="with")
    allow: Code | None = None
    first: ToolName | None = None
    otherwise: Literal["decline", "hand_over"] | RemedyModel | None = None
    claims: Phrases = []
    examples: list[dict[Name, Any]] = []


class BestModel(Model):
    """The options of an outcome goal, the conditions that one must meet, and what ranks them."""

    among: Code
    count: tuple[Code, Code] | Code | None = None
    where: Several[Code]
    least: Code | None = None
    most: Code | None = None


class PickModel(SourceModel):
    """How a variable of a goal or condition is picked."""

    best: BestModel | None = None
    where: Code | None = None
    described_by: list[PointerModel] = []


class StepModel(Model):
    """One call of a goal that makes several."""

    call: ToolName
    args: dict[Name, Code] = {}
    each: Code | None = None
    as_: Name | None = Field(None, alias="as")
    if_: Code | None = Field(None, alias="if")
    gives: Name | None = None


class VagueModel(Model):
    """Phrasings that leave out a detail, and the replies that supply it."""

    say: Phrases
    reply: Phrases
    cues: Several[Text] = []


class KnownModel(Model):
    """Something that the customer knows, and the words by which an agent would ask for it."""

    cues: Several[Text]
    say: Phrases


class PersonaModel(Model):
    """A manner of speaking. What it leaves out is said as the bundled persona that it is like says it."""

    like: Literal["brisk", "friendly", "formal", "flustered"] | None = None
    description: Phrases = []
    greet: Phrases = []
    ask: Phrases = []
    also: Phrases = []
    agree: Phrases = []
    push_back: Phrases = []
    accept: Phrases = []
    thank: Phrases = []
    close: Phrases = []


class CheckModel(Model):
    """A plug-in check, its arguments, and what it wants in words."""

    plugin: Name
    args: dict[Name, Code] = {}
    say: Text


class GoalModel(Model):
    """Something that a customer may ask for. It has one of call, steps, answer or refuse."""

    say: Phrases
    pick: dict[Name, PickModel] = {}
    call: ToolName | None = None
    args: dict[Name, Code] = {}
    gives: Name | None = None
    steps: list[StepModel] = []
    procedure: Text = ""
    checks: Several[CheckModel] = []
    answer: Code | None = None
    refuse: Name | None = None
    because: Phrases = []
    vague: VagueModel | None = None
    knows: Several[KnownModel] = []
    fixed_when: Code | None = None
    faults: Several[Name] = []
    then: Several[Name] = []
    instead: Several[Name] = []
    final: bool = False
    weight: Decimal = Field(Decimal(1), ge=0, le=1000)


class ConditionModel(Model):
    """A test that a customer states, and the goals that follow from it."""

    pick: dict[Name, PickModel] = {}
    that: Code
    say: Phrases
    then: Several[Name]
    otherwise: Several[Name] = []


class CauseModel(Model):
    """Something that can happen to a customer, and the goals that follow from it. An inner list holds alternatives."""

    pick: dict[Name, PickModel] = {}
    say: Phrases
    goals: Several[Several[Name]]
    weight: Decimal = Field(Decimal(1), ge=0, le=1000)


class EnvironmentModel(Model):
    """The sections that an episode needs."""

    spec: Literal[1]
    domain: Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$", max_length=32)]
    about: Text = ""
    today: Text
    currency: Text = "$"
    include: Several[Name] = []
    use: dict[Name, dict[Name, Any] | None] | Several[Name] = {}  # for editors; it is expanded before validation
    actor: ActorModel | None = None
    world_every: dict[Kind, Annotated[int, Field(ge=1)]] = {}
    tables: dict[Name, TableModel] = {}
    functions: dict[Name, FunctionModel] = {}
    plugins: Several[Name] = []
    blocks: dict[Name, BlockModel] = {}
    apps: dict[Name, AppModel] = {}
    policy: dict[Name, RuleModel] = {}


class SpecModel(EnvironmentModel):
    """A whole domain."""

    goals: dict[Name, GoalModel] = {}
    conditions: dict[Name, ConditionModel] = {}
    causes: dict[Name, CauseModel] = {}
    personas: dict[Name, PersonaModel] = {}
    concerns: dict[Name, ConcernModel] = {}
    dispatch: DispatchModel | None = None
