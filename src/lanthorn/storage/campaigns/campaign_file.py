"""The campaign export format: gzipped JSON Lines, with a header, a line for each part, and a checksum."""

import codecs
import gzip
import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import IO, Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from lanthorn import __version__, limits
from lanthorn.documents import check_json_size
from lanthorn.errors import DamagedError, InvalidError, TooLargeError
from lanthorn.schema import describe_faults
from lanthorn.storage.campaigns.parts import Part

KIND = "lanthorn-campaign"
FORMAT = 1
"""The version of the file format. Every later release reads every earlier format."""

TOO_LARGE = f"A campaign file can have at most {limits.UPLOAD_BYTES // 2**20} MB."

_GZIP = b"\x1f\x8b"
_NOT_OURS = "This is not a campaign file. `lanthorn export` writes one; a journal cannot be imported."


def write_file(parts: Iterable[Part], file: IO[bytes]) -> None:
    """Write a campaign, a part at a time. The same campaign gives the same bytes."""
    header = json.dumps({"file": KIND, "format": FORMAT, "written_by": __version__}).encode() + b"\n"
    digest = hashlib.sha256(header)
    with gzip.GzipFile(filename="", fileobj=file, mode="wb", compresslevel=6, mtime=0) as packed:
        packed.write(header)
        for part in parts:
            digest.update(line := part.model_dump_json().encode() + b"\n")
            packed.write(line)
        packed.write(_seal(digest.hexdigest()) + b"\n")


def check_file(file: IO[bytes]) -> str:
    """Refuse a file that is damaged, too large or from a newer release. Return its checksum."""
    if file.seek(0, 2) > limits.UPLOAD_BYTES:
        raise TooLargeError(TOO_LARGE)
    lines, digest = _lines(file), hashlib.sha256()
    _check_header(last := next(lines, (0, b""))[1])
    for _, line in lines:
        digest.update(last + b"\n")
        last = line
    if last != _seal(digest.hexdigest()):
        is_sealed = last.startswith(_seal("")[:-2])
        raise DamagedError("it has been changed since it was written" if is_sealed else "its end is missing")
    return digest.hexdigest()


def read_file(file: IO[bytes]) -> Iterator[Part]:
    """The parts of a file that has passed `check_file`."""
    lines = _lines(file)
    next(lines)
    number, line = next(lines)
    for following in lines:
        check_json_size(line, limits.CAMPAIGN_PART_VALUES, limits.CAMPAIGN_PART_VALUES // 10)
        try:
            yield _parts().validate_json(line)
        except ValidationError as error:
            raise DamagedError(f"line {number}: {describe_faults(error.errors())}") from error
        number, line = following


@cache
def _parts() -> TypeAdapter[Part]:
    return TypeAdapter(Annotated[Part, Field(discriminator="part")])


def _seal(digest: str) -> bytes:
    return json.dumps({"part": "end", "sha256": digest}).encode()


def _check_header(line: bytes) -> None:
    try:
        header: Any = from_json(line)
    except ValueError:
        header = None
    if not isinstance(header, dict) or header.get("file") != KIND:
        raise InvalidError(_NOT_OURS, code="not_a_campaign_file")
    if type(number := header.get("format")) is not int or number < 1:
        raise DamagedError("its header names no format")
    if number > FORMAT:
        raise InvalidError("This file was written by a newer Lanthorn. Upgrade to import it.", code="newer_format")


def _lines(file: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    """Each line that is not blank, with its number. Some browsers unpack a download, so plain text is read too."""
    file.seek(0)
    is_packed = file.read(len(_GZIP)) == _GZIP
    file.seek(0)
    text = gzip.GzipFile(fileobj=file, mode="rb") if is_packed else file
    number, allowance = 0, limits.CAMPAIGN_BYTES
    try:
        while line := text.readline(limits.CAMPAIGN_PART_BYTES + 1):
            number, allowance = number + 1, allowance - len(line)
            if len(line) > limits.CAMPAIGN_PART_BYTES:
                raise TooLargeError(f"Line {number} is over {limits.CAMPAIGN_PART_BYTES // 2**20} MB.")
            if allowance < 0 or number > limits.CAMPAIGN_PARTS:
                raise TooLargeError(
                    f"A campaign file can unpack to at most {limits.CAMPAIGN_BYTES // 2**30} GB "
                    f"in {limits.CAMPAIGN_PARTS:,} lines."
                )
            if line := line.removeprefix(codecs.BOM_UTF8).strip():
                yield number, line
    except EOFError as error:
        raise DamagedError("its end is missing") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise DamagedError("it cannot be unpacked") from error
