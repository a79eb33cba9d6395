"""Rebuild a snapshot from its manifest, and compare every hash."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from taskloom.building.build import build
from taskloom.building.inputs import key_check, read_key
from taskloom.building.plan import Origins, make_plan
from taskloom.errors import TaskloomError
from taskloom.plugins import difference
from taskloom.snapshot import layout
from taskloom.snapshot.fingerprint import differences, this_generator
from taskloom.snapshot.manifest import Manifest, read_manifest
from taskloom.snapshot.progress import Report
from taskloom.snapshot.reader import Snapshot
from taskloom.snapshot.verify import compare_hashes
from taskloom.spec import Domain, bundled_domains, load_domain


@dataclass(frozen=True)
class Rebuilt:
    """A regenerated snapshot, and how it differs from its manifest."""

    snapshot: Snapshot
    differing: Mapping[str, str]  # path: changed, missing or extra
    causes: Sequence[str]  # how this installation differs from the one that wrote the manifest


def regenerate(
    manifest: Path,
    out: Path,
    *,
    specs: Sequence[Path] = (),
    eval_key: Path | None = None,
    anyway: bool = False,
    workers: int = 1,
    scheduler: str | None = None,
    resume: bool = False,
    force: bool = False,
    strict: bool = False,
    progress: Report | None = None,
) -> Rebuilt:
    """Another release of taskloom, Faker or a plug-in is refused unless `anyway`. Lesser differences are tried."""
    recorded = read_manifest(manifest)
    original = Snapshot(manifest if manifest.is_dir() else manifest.parent, recorded)
    if out.resolve() == original.path.resolve():
        raise TaskloomError(f"{out} holds the manifest to rebuild from; give another folder")
    if not anyway:
        _check_versions(recorded)
    key = _key(recorded, eval_key)
    given = {domain.name: (domain, path) for domain, path in zip(map(load_domain, specs), specs, strict=True)}
    named = {name for part in (recorded.recipe, *recorded.recipe.parts) for name in part.domains}
    if missing := named.difference(recorded.domains):
        raise TaskloomError(
            f'{manifest}: its recipe has the domain "{min(missing)}", but it records no spec of that name'
        )
    found = {name: _domain(name, original, given) for name in recorded.domains if name in named}
    domains = {name: domain for name, (domain, _) in found.items()}
    origins = Origins({name: place for name, (_, place) in found.items()}, str(eval_key.absolute()) if eval_key else "")
    plan = make_plan(recorded.recipe, domains, key, origins)
    rebuilt = build(
        plan, out, workers=workers, scheduler=scheduler, resume=resume, force=force, strict=strict, progress=progress
    )
    return Rebuilt(rebuilt, compare_hashes(recorded.files, rebuilt.manifest.files), differences(recorded.generator))


def _check_versions(manifest: Manifest) -> None:
    there, here = manifest.generator, this_generator()
    for name, needed, present in (
        ("taskloom", there.version, here.version),
        ("Faker", there.libraries.get("faker"), here.libraries["faker"]),
    ):
        if needed != present:
            raise TaskloomError(
                f"the snapshot was made with {name} {needed}, and this is {name} {present}; "
                f"install {name.lower()}=={needed}, or add --anyway to see what differs"
            )
    for plugin in there.plugins:
        if found := difference(plugin):
            raise TaskloomError(
                f"the snapshot was made with a plug-in that differs here: {found}; "
                f"install {plugin.distribution}=={plugin.version}, or add --anyway to see what differs"
            )


def _key(manifest: Manifest, file: Path | None) -> str:
    key = read_key(file) if file else ""
    if key_check(key) == manifest.eval_key:
        return key
    if not manifest.eval_key:
        raise TaskloomError("the snapshot was made without a private key; leave out --eval-key")
    if not key:
        raise TaskloomError("the snapshot's eval split was made with a private key; give it with --eval-key FILE")
    raise TaskloomError(f"{file} is not the key that the snapshot's eval split was made with")


def _domain(name: str, original: Snapshot, given: Mapping[str, tuple[Domain, Path]]) -> tuple[Domain, str]:
    """The spec as it was, and where it is: from the user, else from beside the manifest, else the bundled one."""
    wanted = original.manifest.domains[name]
    tried = []
    if name in given:
        domain, path = given[name]
        if domain.digest == wanted:
            return domain, str(path.absolute())
        tried.append("the one given with --spec")
    if (original.path / layout.spec_folder(name)).is_dir():
        try:
            if original.domain(name).digest == wanted:
                return original.domain(name), str(original.path.absolute() / layout.spec_folder(name))
            tried.append(str(original.path / layout.spec_folder(name)))
        except TaskloomError as error:
            tried.append(str(error).split(";")[0])
    if name in bundled_domains():
        if (bundled := load_domain(name)).digest == wanted:
            return bundled, name
        tried.append("the bundled one")
    cause = f"has changed since the snapshot was made ({'; '.join(tried)})" if tried else "is not beside the manifest"
    raise TaskloomError(
        f'the spec of "{name}" {cause}; give the spec as it was with --spec PATH '
        f"(the snapshot kept a copy in {layout.spec_folder(name)})"
    )
