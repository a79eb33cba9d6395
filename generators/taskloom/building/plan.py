"""From a recipe to the quotas of tasks that it asks for. Whatever can be refused before the build is refused here."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from taskloom import compose
from taskloom.building.domains import DomainSet
from taskloom.building.inputs import read_key
from taskloom.building.series import Series
from taskloom.collector import seldom_collecting
from taskloom.compose import kind_named
from taskloom.errors import TaskloomError, suggest
from taskloom.export import FORMATS, format_named
from taskloom.levels import HIGHEST
from taskloom.snapshot.manifest import Omission
from taskloom.snapshot.recipe import FIXED_CONFIG, Recipe, Selection
from taskloom.spec import KINDS, Domain, bundled_domains, load_domain
from taskloom.splits import SPLITS

_INVENTED = "invented domains"  # stands for them all, in what is left out


@dataclass(frozen=True)
class Quota:
    """A number of tasks of one kind, config and split, dealt from a series of each domain."""

    kind: str
    config: str
    split: str
    count: int | None  # a fixed list has none
    series: tuple[Series, ...]
    in_laps: bool = False  # as many domains are dealt; otherwise each gives one candidate in turn

    @property
    def label(self) -> str:
        return " ".join(filter(None, (self.kind, self.config, self.split)))


@dataclass(frozen=True)
class Origins:
    """Where the user's inputs are, as the arguments of a command. No byte of a snapshot depends on them."""

    specs: Mapping[str, str]  # by domain: a bundled name or a path
    eval_key: str = ""
    invented: int = 0

    def argument(self, domain: str) -> str:
        return self.specs.get(domain) or f"--invent={self.invented}"


@dataclass(frozen=True)
class BuildPlan:
    """A checked recipe with its domains loaded, and the quotas that it comes to."""

    recipe: Recipe  # with domains by name, so that it holds no path
    domains: DomainSet
    quotas: tuple[Quota, ...]
    formats: tuple[str, ...]
    left_out: tuple[Omission, ...]
    key: str
    origins: Origins

    def with_digests(self) -> "BuildPlan":
        """The plan with its invented specs written, which their series' names depend on."""
        quotas = (replace(one, series=tuple(map(self.with_digest, one.series))) for one in self.quotas)
        return replace(self, quotas=tuple(quotas))

    def with_digest(self, series: Series) -> Series:
        return series if series.spec else replace(series, spec=self.domains.digest(series.domain))


@seldom_collecting()
def load_plan(recipe: Recipe, eval_key: str | Path | None = None) -> BuildPlan:
    """The plan of a recipe that names its domains or gives paths to them."""
    key = read_key(Path(eval_key)) if eval_key is not None else ""
    if not all(selection.domains or selection.invent for selection in recipe.selections()):
        recipe = recipe.model_copy(update={"domains": tuple(bundled_domains())})
    selections = (recipe, *recipe.parts)
    loaded = {given: load_domain(given) for given in dict.fromkeys(name for s in selections for name in s.domains)}
    domains: dict[str, Domain] = {}
    for given, domain in loaded.items():
        if domains.setdefault(domain.name, domain).digest != domain.digest:
            raise TaskloomError(f'{given} is a second domain named "{domain.name}"; rename one of them')

    def named(selection: Selection) -> dict[str, object]:
        return {"domains": tuple(sorted({loaded[given].name for given in selection.domains}))}

    parts = tuple(part.model_copy(update=named(part)) for part in recipe.parts)
    recipe = recipe.model_copy(update=named(recipe) | {"parts": parts})
    bundled = bundled_domains()
    specs = {
        domain.name: given if given in bundled else str(Path(given).absolute()) for given, domain in loaded.items()
    }
    origins = Origins(specs, str(Path(eval_key).absolute()) if eval_key is not None else "")
    return make_plan(recipe, dict(sorted(domains.items())), key, origins)


def make_plan(recipe: Recipe, named: Mapping[str, Domain], key: str, origins: Origins) -> BuildPlan:
    domains, origins = DomainSet(named, recipe.seed, recipe.invented), replace(origins, invented=recipe.invented)
    if taken := named.keys() & domains.invented.keys():
        raise TaskloomError(f'"{min(taken)}" is also the name of an invented domain; rename yours')
    for name in recipe.held_out_domains:
        if name not in domains:
            raise TaskloomError(f'the held-out domain "{name}" is not among those chosen{suggest(name, domains)}')
    if recipe.formats:
        for name in recipe.formats:
            format_named(name)
        known = dict.fromkeys([*FORMATS, *sorted(recipe.formats)])
        recipe = recipe.model_copy(update={"formats": tuple(name for name in known if name in recipe.formats)})
    quotas: list[Quota] = []
    left_out: list[Omission] = []
    for selection in recipe.selections():
        quotas += _quotas(recipe, selection, domains, key, left_out)
    names = Counter(series.name for quota in quotas for series in quota.series)
    if twice := [name for name, count in names.items() if count > 1]:
        raise TaskloomError(f"two parts of the recipe ask for the same tasks ({twice[0]}); add their counts up in one")
    return BuildPlan(
        recipe, domains, tuple(quotas), _formats(recipe, quotas), tuple(dict.fromkeys(left_out)), key, origins
    )


def _quotas(
    recipe: Recipe, selection: Selection, domains: DomainSet, key: str, left_out: list[Omission]
) -> list[Quota]:
    invented = list(islice(domains.invented, selection.invent or 0))
    asked = {name: domains[name] for name in selection.domains}
    asked |= {_INVENTED: domains[invented[0]]} if invented else {}  # they all give the same kinds and configs
    configured = [kind for kind in KINDS if kind_named(kind).has_configs] if selection.configs else []
    if configured and selection.kinds and not set(configured) & set(selection.kinds):
        raise TaskloomError(f"configs belong to the kind {configured[0]}, which is not among the kinds asked for")
    if not selection.train and not selection.eval and selection.configs != (FIXED_CONFIG,):
        raise TaskloomError("nothing to make: give --train or --eval a count above 0")
    quotas: list[Quota] = []
    omitted: list[Omission] = []
    for kind in selection.kinds or configured or KINDS:
        for config in selection.configs if kind in configured else kind_named(kind).configs:
            reach = kind_named(kind).levels(config)
            beyond = "" if config == FIXED_CONFIG and not selection.level else out_of_reach(selection, config, reach)
            in_part = config != FIXED_CONFIG and selection.mix(reach)
            reasons = {name: compose.lacks(d, kind, config) or ("" if in_part else beyond) for name, d in asked.items()}
            omitted += [
                Omission(domain=name, kind=kind, config=config, reason=why) for name, why in reasons.items() if why
            ]
            able = [name for name in asked if not reasons[name]]
            omitted += [Omission(domain=name, kind=kind, config=config, reason=beyond) for name in able if beyond]
            for split in SPLITS if able else ():
                count = None if config == FIXED_CONFIG else getattr(selection, split)
                names = [name for name in able if name != _INVENTED]
                names += _invented_for(split, invented, domains) if _INVENTED in able else []
                series = tuple(
                    series_of(recipe, selection, domains, name, kind, config, split, key)
                    for name in names
                    if serves(recipe, name, split)
                )
                if count != 0 and series:
                    quotas.append(Quota(kind, config, split, count, series, in_laps=_INVENTED in able))
                elif count != 0:
                    which = "no held-out domain gives" if split == "eval" else "only held-out domains give"
                    why = f"no {split} tasks: {which} them"
                    if count and (selection.configs if config else selection.kinds):
                        raise TaskloomError(f"{' '.join(filter(None, (kind, config)))} has {why}")
                    omitted += [Omission(domain=name, kind=kind, config=config, reason=why) for name in able]
    for wanted in (*selection.kinds, *selection.configs):
        if not any(wanted in (quota.kind, quota.config) for quota in quotas):
            raise TaskloomError(_none_gives(f"{wanted} tasks", [o for o in omitted if wanted in (o.kind, o.config)]))
    if not quotas:
        raise TaskloomError(_none_gives("any tasks", omitted))
    left_out += omitted
    return quotas


def _invented_for(split: str, names: Sequence[str], domains: DomainSet) -> Sequence[str]:
    """Eval has the trades that train never sees. With under four domains there is none, and the splits share them."""
    return [name for name in names if domains.invented[name].split == split] or names


def serves(recipe: Recipe, domain: str, split: str) -> bool:
    """Held-out domains give all of eval, and nothing else."""
    return not recipe.held_out_domains or (domain in recipe.held_out_domains) == (split == "eval")


def out_of_reach(selection: Selection, config: str, reach: range) -> str:
    """Why some of the levels that are asked for cannot be had. Empty if all can."""
    if config == FIXED_CONFIG:
        return "a fixed list has no levels"
    if selection.mix(reach) == selection.mix(range(HIGHEST + 1)):
        return ""
    return f"it has no level above {reach[-1]}" if reach[-1] < HIGHEST else f"it has no level below {reach[0]}"


def series_of(
    recipe: Recipe, selection: Selection, domains: DomainSet, name: str, kind: str, config: str, split: str, key: str
) -> Series:
    """An invented domain's series has no digest yet, since its spec may never be needed."""
    return Series(
        name,
        domains.digest(name) if name in domains.named else "",
        kind,
        config,
        split,
        recipe.seed,
        () if config == FIXED_CONFIG else selection.mix(kind_named(kind).levels(config)),
        recipe.max_context,
        recipe.max_cells,
        hold_out_shapes="shapes" in recipe.hold_out,
        key=key if split == "eval" else "",
    )


def _none_gives(what: str, omitted: Iterable[Omission]) -> str:
    reasons = dict.fromkeys(f"\n  {omission.domain}: {omission.reason}" for omission in omitted)
    return f"none of the domains gives {what}{':' if reasons else ''}{''.join(reasons)}"


def _formats(recipe: Recipe, quotas: Sequence[Quota]) -> tuple[str, ...]:
    formats = {name: format_named(name) for name in recipe.formats or FORMATS}
    fitting = [name for name in formats if any(formats[name].takes(q.kind, q.config, q.split) for q in quotas)]
    if recipe.formats is None:
        return tuple(name for name in fitting if formats[name].default)
    for name in recipe.formats:
        if name not in fitting:
            raise TaskloomError(f"the {name} format holds {formats[name].needs}, and none is made")
    return recipe.formats
