"""An API's resources: their fields, and the links between them."""

import keyword
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from taskloom.authoring import names
from taskloom.authoring.toollists.operations import Operation, Schema, choices, examples_of
from taskloom.authoring.toollists.roles import Resolve, Use, is_called, path_nouns, payload, stem
from taskloom.authoring.toollists.values import required_in
from taskloom.authoring.toollists.words import ID, snake, vocabulary
from taskloom.wording.grammar import plural

NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,62}")
WRITES = ("create", "update", "delete", "action")
_THE_ACTOR = ("user", "owner", "username", "account")
_AUTHORS = ("author", "creator", "created_by")


@dataclass(frozen=True)
class Input:
    """A value that an operation takes: a parameter, or a field of the one object that its body holds."""

    name: str
    schema: Schema
    required: bool
    wrapper: str = ""  # the parameter that holds it

    @property
    def code(self) -> str:
        """The expression for it; empty if its name cannot be written in one."""
        parts = [*filter(None, [self.wrapper]), self.name]
        return ".".join(parts) if all(map(is_identifier, parts)) else ""


@dataclass(eq=False)
class Resource:
    """One kind of thing that an API keeps, with the operations on it."""

    noun: str
    table: str
    uses: list[Use] = field(default_factory=list)
    key: str = "id"  # as the operations name it
    key_field: str = ""  # as their results do
    key_schema: Schema = field(default_factory=dict)
    fields: dict[str, Schema] = field(default_factory=dict)
    links: dict[str, "Resource"] = field(default_factory=dict)  # by field
    parent: "Resource | None" = None  # of a resource that is owned: the actor, or another that is
    is_described: bool = False  # some result has a schema

    @property
    def words(self) -> str:
        return names.spoken(self.noun)

    @property
    def depth(self) -> int:
        return self.parent.depth + 1 if self.parent else 0

    def having(self, *roles: str) -> list[Use]:
        return [use for use in self.uses if use.role in roles]


def is_identifier(name: str) -> bool:
    return bool(NAME.fullmatch(name)) and not keyword.iskeyword(name) and name not in ("actor", "every", "now", "today")


class Resources:
    """The resources that some operations are about. One of them is the actor."""

    def __init__(self, uses: Sequence[Use], resolve: Resolve) -> None:
        self.resolve = resolve
        self.all: dict[str, Resource] = {}
        for use in sorted(uses, key=lambda one: (one.role != "get", len(one.operation.route))):
            if use.role != "other" and (not use.key or is_identifier(use.key)):
                self._named(use.noun).uses.append(use)
        people = [self.all[noun] for noun in vocabulary("people") if noun in self.all]
        people = [one for one in people if one.having("get", "create", "update")]
        self.actor = people[0] if people else self._named("user")
        for resource in list(self.all.values()):
            resource.uses = [use for use in resource.uses if not self._only_links(resource, use)]
            self._add_implied(resource)
        for resource in self.all.values():
            self._find_key(resource)
        for resource in self.all.values():
            self._find_fields(resource)

    def inputs(self, operation: Operation) -> list[Input]:
        wrapper = operation.body[0] if len(operation.body) == 1 else ""
        wrapped = operation.params[wrapper] if wrapper else {}
        wrapper = wrapper if wrapped.get("properties") and is_identifier(wrapper) else ""
        found = [Input(n, one, n in operation.required) for n, one in operation.params.items() if n != wrapper]
        for name, node in wrapped["properties"].items() if wrapper else ():
            if not (schema := self.resolve(node)).get("readOnly") and name not in operation.params:
                found.append(Input(name, schema, name in required_in(wrapped), wrapper))
        return [replace(one, schema=with_examples(one.schema, operation.examples.get(one.name))) for one in found]

    def target(self, name: str, schema: Schema, operation: Operation | None = None) -> Resource | None:
        """The resource whose id a field holds, if any."""
        if schema.get("type") not in ("string", "integer", "number") or choices(schema):
            return None
        word = (operation and path_nouns(operation.route).get(name)) or stem(name) or snake(name)
        is_required = operation is not None and name in operation.required
        if word in _THE_ACTOR and word not in self.all and (stem(name) or (is_required and word != "username")):
            return self.actor
        is_named = stem(name) or word != snake(name) or vocabulary("short_for").get(word)
        found = self._called(word) if is_named else self.all.get(word)
        if not found and (told := re.search(r"\b(?:ID|identifier) (?:of|for) (?:the|an?) ([a-z ]+)", _about(schema))):
            found = next(filter(None, map(self._called, told[1].split()[:2])), None)
            return found if found is not self.actor else None
        is_id = stem(name) or is_required or re.search(r"(?i)\b(g?id|identifier)\b", _about(schema))
        return found if is_id or (operation and operation.body) else None

    def scopes(self, use: Use) -> dict[str, Resource]:
        """The other resources that an operation must be given, by parameter."""
        needed = [one for one in self.inputs(use.operation) if one.required and one.name != use.key]
        found = {one.name: self.target(one.name, one.schema, use.operation) for one in needed}
        return {name: to for name, to in found.items() if to and to.noun != use.noun}

    def _named(self, noun: str) -> Resource:
        if noun not in self.all:
            table = names.free(plural(noun), [one.table for one in self.all.values()])
            self.all[noun] = Resource(noun, table)
        return self.all[noun]

    def _called(self, word: str) -> Resource | None:
        found = [one for one in self.all.values() if is_called(one.noun, word)]
        return (
            self.all.get(word)
            or self.all.get(vocabulary("short_for").get(word))
            or (found[0] if len(found) == 1 else None)
        )

    def _only_links(self, resource: Resource, use: Use) -> bool:
        """Whether a write only ties a row to something else or unties it, as a track to a playlist.

        Such a POST sets none of the row's fields, and any other has a longer path than the row's own.
        """
        if use.role == "create":
            got = [set(map(snake, row)) for one, row in self._rows(resource) if one.role == "get"]
            return bool(got) and not any(snake(one.name) in got[0] for one in self.inputs(use.operation))
        if use.role not in WRITES:
            return False
        routes = [one.operation.route for one in resource.uses if one.key and one.operation.route.endswith("}")]
        alike = [
            one for one in resource.uses if one.role == use.role and (use.role == "delete" or one.verb == use.verb)
        ]
        is_longer = bool(routes) and use.operation.route.count("{") > min(route.count("{") for route in routes)
        return is_longer or (use.role != "update" and use is not alike[0])

    def _add_implied(self, resource: Resource) -> None:
        """Add the resources that have no operation, but that this one's paths or parameters name."""
        for use in resource.uses:
            above = path_nouns(use.operation.route)
            for name in (name for name in use.operation.required if name != use.key and name in use.operation.params):
                word, schema = above.get(name) or stem(name) or snake(name), use.operation.params[name]
                is_plain = schema.get("type") in ("string", "integer", "number") and not choices(schema)
                is_row = (name in above and not schema.get("format", "").startswith("date")) or word in vocabulary(
                    "containers"
                )
                if is_plain and is_row and word not in _THE_ACTOR and not self._called(word):
                    implied = self._named(word)
                    implied.key, implied.key_schema = name if is_identifier(name) else "id", schema

    def _find_key(self, resource: Resource) -> None:
        keyed = [use for use in resource.uses if use.key]
        schemas = [with_examples(use.operation.params[use.key], None) for use in keyed]
        resource.key = keyed[0].key if keyed else resource.key
        ids = (resource.key, "id", "gid", "uuid", "sid", "key")
        for use, row in self._rows(resource):
            own = [name for name in row if ID.search(snake(name)) and is_called(resource.noun, stem(name))]
            for name in [*(name for name in ids if name in row), *own][:1] if not resource.key_field else ():
                resource.key_field = name
                resource.key = resource.key if keyed or not is_identifier(name) else name
                schemas.append(with_examples(self.resolve(row[name]), use.operation.examples.get(name)))
        for other in self.all.values():
            for use in other.uses:
                schemas += [use.operation.params.get(n, {}) for n, to in self.scopes(use).items() if to is resource]
        first = next(filter(None, [*schemas, resource.key_schema]), {})
        resource.key_schema = with_examples(first, [one for schema in schemas for one in examples_of(schema)])

    def _rows(self, resource: Resource) -> Iterator[tuple[Use, Mapping[str, Schema]]]:
        """The properties of a row, in each result that has one."""
        for use in resource.having("get", "list", "create"):
            if row := payload(use.operation.result, self.resolve, resource.noun).row.get("properties"):
                yield use, row

    def _find_fields(self, resource: Resource) -> None:
        """The fields of its first result, and then those that its operations write or require."""
        for use, row in list(self._rows(resource))[:1]:
            resource.is_described = True
            for name, node in row.items():
                schema = with_examples(self.resolve(node), use.operation.examples.get(name))
                to = self._embedded(name, schema) if schema.get("properties") else self.target(name, schema)
                _add_field(resource, name, schema, to)
        for use in sorted(resource.uses, key=lambda one: one.role == "list"):
            for one in (one for one in self.inputs(use.operation) if self._is_field(resource, use, one)):
                to = self.target(one.name, one.schema, use.operation)
                is_renamed = to and to is not resource and one.name in (resource.key, resource.key_field)
                # The `id` of /albums/{id}/tracks is a track's album_id.
                _add_field(resource, f"{to.noun}_id" if to and is_renamed else one.name, one.schema, to)

    def _embedded(self, name: str, schema: Schema) -> Resource | None:
        """The resource of an object in a result. Of the people in it, only its owner counts."""
        to = self.all.get(snake(name)) or self.all.get(payload(schema, self.resolve).name)
        return to if to is not self.actor or snake(name) in (*_THE_ACTOR, *_AUTHORS, self.actor.noun) else None

    def _is_field(self, resource: Resource, use: Use, one: Input) -> bool:
        """Whether an input is a field of the resource. With no result to go by, most are taken to be."""
        if one.name == use.key or snake(one.name) in ("q", "query"):
            return False
        if use.role == "list":
            is_state = snake(one.name) in ("status", "state") and one.name not in resource.fields
            return one.required or (is_state and not resource.is_described)
        is_in_query = bool(use.operation.method) and not one.wrapper and one.name not in use.operation.body
        is_written = use.role in ("create", "update") and not (is_in_query and resource.is_described)
        return is_written or one.name in self.scopes(use)


def _add_field(resource: Resource, name: str, schema: Schema, to: Resource | None) -> None:
    """Add a field, or add examples and enum values to the one that has this name in some case."""
    if name in (resource.key, resource.key_field) or (to is resource and ID.search(snake(name))):
        return
    name = name if to else next((one for one in resource.fields if snake(one) == snake(name)), name)
    first = resource.fields.setdefault(name, schema)
    known = {str(one).lower() for one in choices(first)}
    values = [*choices(first), *(one for one in choices(schema) if str(one).lower() not in known)]
    is_filter = snake(name) in ("status", "state") and values[2:]  # "all" is no status
    merged = {"enum": [one for one in values if not (is_filter and one == "all")]} if known else {}
    resource.fields[name] = with_examples({**first, **merged}, examples_of(schema))
    if to and to is not resource:
        resource.links.setdefault(name, to)


def with_examples(schema: Schema, more: Sequence[object] | None) -> Schema:
    return {**schema, "example": None, "examples": [*examples_of(schema), *(more or ())]}


def _about(schema: Schema) -> str:
    return str(schema.get("description") or "")
