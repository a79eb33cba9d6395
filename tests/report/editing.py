"""Snapshots with other records than were generated, and a manifest that vouches for them."""

import json
import shutil

from taskloom.snapshot import layout, load


def rewritten(snapshot, out, edit, **manifest_fields):
    """`edit` turns the records of a shard into the records to store."""
    shutil.copytree(snapshot.path, out)
    files = dict(snapshot.manifest.files)
    for shard in snapshot.manifest.shards:
        data = b"".join(map(layout.json_line, edit([json.loads(line) for line in snapshot.lines(shard)])))
        (out / shard.path).write_bytes(data)
        files[shard.path] = layout.hash_bytes(data)
    manifest = snapshot.manifest.model_copy(update={"files": files, **manifest_fields})
    (out / "manifest.json").write_bytes(manifest.to_bytes())
    return load(out)


def repeated(snapshot, out, times):
    def edit(records):
        return (record | {"id": f"{record['id']}-copy{copy}"} for copy in range(times) for record in records)

    counts = tuple(count.model_copy(update={"tasks": count.tasks * times}) for count in snapshot.manifest.counts)
    return rewritten(snapshot, out, edit, counts=counts)
