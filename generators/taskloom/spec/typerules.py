"""Which types go together in an expression."""

from taskloom.spec.types import ANY, DECIMAL, INT, MONEY, TEXT, Type, list_of


class ExpressionError(Exception):
    """An error in an expression, at a character offset if that is known."""

    def __init__(self, message: str, offset: int | None = None) -> None:
        super().__init__(message)
        self.offset = offset


def assignable(value: Type, want: Type) -> bool:
    """Whether a value of one type may stand where another is wanted."""
    if value.kind in ("any", "none") or want.kind == "any":
        return True
    if value.numeric and want.numeric:
        return want.kind != "int" or value.kind == "int"
    if {value.kind, want.kind} == {"ref", "text"}:  # a key is text
        return True
    if value.kind != want.kind or value.table != want.table:
        return False
    if value.item and want.item:
        return assignable(value.item, want.item)
    fields, wanted = dict(value.fields), dict(want.fields)
    is_whole = wanted.keys() - want.optional <= fields.keys() <= wanted.keys()
    return is_whole and all(assignable(field, wanted[name]) for name, field in fields.items())


def unify(first: Type, second: Type) -> Type:
    """The type of a value that may be either."""
    if first == second or second.kind == "none":
        return first
    if first.kind == "none":
        return second
    if "any" in (first.kind, second.kind):
        return ANY
    if first.numeric and second.numeric:
        return arithmetic(first, second)
    if first.item and second.item:
        return list_of(unify(first.item, second.item))
    if not (assignable(first, second) or assignable(second, first)):
        raise ExpressionError(f"{first} and {second} do not go together")
    if first.fields:
        others = dict(second.fields)
        if others.keys() != dict(first.fields).keys():
            return first if assignable(second, first) else second
        fields = tuple((name, unify(field, others[name])) for name, field in first.fields)
        return Type(first.kind, fields=fields, optional=first.optional | second.optional)
    return TEXT if first.kind == second.kind == "text" else first if first.kind == "ref" else second


def arithmetic(first: Type, second: Type) -> Type:
    """The type of a sum, difference or product."""
    kinds = (first.kind, second.kind)
    if "money" in kinds:
        return MONEY
    places = [side.places for side in (first, second) if side.kind == "decimal"]
    return Type("decimal", places=max(places)) if places else ANY if "any" in kinds else INT


def item_of(sequence: Type) -> Type:
    if sequence.item is None and sequence.kind != "any":
        raise ExpressionError(f"expected a list, found {sequence}")
    return sequence.item or ANY


def quotient(first: Type, second: Type) -> Type:
    """The type of a division."""
    return MONEY if first.kind == "money" and second.kind != "money" else DECIMAL
