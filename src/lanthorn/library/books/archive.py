"""The XML parts of a ZIP archive, read without trusting it to be as small as it looks."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from lanthorn.errors import TooLargeError, UnreadableError
from lanthorn.library.books.files import check_markup_size, check_tags

DAMAGED = "The DOCX is damaged or truncated. Download or save it again."

_HARMLESS_BYTES = 16 * 1024 * 1024
_MOST_SWELLING = 100
_ENCRYPTED = 0x1


def check_limits(path: Path) -> None:
    """Refuse an archive that swells when it is opened."""
    with open_archive(path):
        pass


@contextmanager
def open_archive(path: Path) -> Iterator[ZipFile]:
    """The archive, if it is within the limits. Damage met while it is open is an `UnreadableError`."""
    try:
        with ZipFile(path) as archive:
            parts = archive.infolist()
            if sum(part.file_size for part in parts) > max(_HARMLESS_BYTES, _MOST_SWELLING * path.stat().st_size):
                raise TooLargeError(f"The file swells to over {_MOST_SWELLING} times its size when it is unpacked.")
            check_markup_size(sum(part.file_size for part in parts if part.filename.endswith(".xml")))
            yield archive
    except (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error) as error:
        raise UnreadableError(DAMAGED) from error


def xml_part(archive: ZipFile, name: str) -> Element:
    """A part's tree, with no prefixes on its names. It is empty if there is no such part."""
    if name not in archive.NameToInfo:
        return Element("")
    part = archive.getinfo(name)
    if part.flag_bits & _ENCRYPTED:
        raise UnreadableError("The file is encrypted. Save a copy without a password, and add that.")
    if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Only these can be unpacked a little at a time.
        raise UnreadableError(DAMAGED)
    check_markup_size(part.file_size)
    with archive.open(part) as file:
        data = file.read(part.file_size)
    check_tags(data.count(b"<"))
    return _parse_xml(data)


def _parse_xml(data: bytes) -> Element:
    def start(tag: str, attributes: dict[str, str]) -> None:
        tree.start(tag.rpartition(":")[2], {name.rpartition(":")[2]: value for name, value in attributes.items()})

    def refuse_entities(*_declaration: object) -> None:
        raise UnreadableError(
            "The file declares XML entities, which could expand without end. Save it again from Word."
        )

    tree, parser = TreeBuilder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, lambda tag: tree.end(tag.rpartition(":")[2])
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = tree.data, refuse_entities
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError) as error:
        raise UnreadableError(DAMAGED) from error
    return tree.close()
