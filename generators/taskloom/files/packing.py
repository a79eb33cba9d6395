"""Zip and gzip containers with no compression and no clock, since deflate's output differs between zlib builds."""

import io
import struct
import zipfile
import zlib
from datetime import datetime

from taskloom import limits
from taskloom.wording import Texts

TEXTS = Texts("tools/files.yaml")
CREATED = datetime(2020, 1, 1)  # the date in every file's properties


def stored_zip(data: bytes) -> bytes:
    """The same zip archive, sorted and with no compression or dates."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(out, "w") as target:
        for name in sorted(source.namelist()):  # "[Content_Types].xml" sorts first, where file sniffers look for it
            member = zipfile.ZipInfo(name)
            member.create_system = 0
            target.writestr(member, source.read(name))
    return out.getvalue()


def stored_gzip(data: bytes) -> bytes:
    """The data as a gzip file of uncompressed blocks."""
    out = [b"\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"]
    for start in range(0, max(len(data), 1), 0xFFFF):
        block = data[start : start + 0xFFFF]
        out += [struct.pack("<?HH", start + 0xFFFF >= len(data), len(block), len(block) ^ 0xFFFF), block]
    return b"".join([*out, struct.pack("<II", zlib.crc32(data), len(data))])


def zip_parts(data: bytes) -> dict[str, bytes]:
    """Every member, unpacked within the limit. Reading them also proves that the sizes they declare are true."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
            raise OverflowError(TEXTS("unpacked_too_large", most=limits.UNPACKED_BYTES))
        return {member.filename: archive.open(member).read(member.file_size + 1) for member in archive.infolist()}
