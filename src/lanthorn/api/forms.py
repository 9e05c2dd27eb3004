"""Receiving a multipart form with one file, which goes straight to the disk."""

from collections.abc import Callable
from typing import Any

from python_multipart.exceptions import FormParserError
from python_multipart.multipart import MultipartParser, parse_options_header
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request

from lanthorn import limits
from lanthorn.errors import InvalidError, TooLargeError
from lanthorn.operations.book_services.uploads import TOO_LARGE, Upload
from lanthorn.text import decode

FILE_FORM: dict[str, Any] = {
    "required": True,
    "content": {
        "multipart/form-data": {
            "schema": {
                "type": "object",
                "properties": {"file": {"type": "string", "format": "binary"}, "title": {"type": "string"}},
                "required": ["file"],
            }
        }
    },
}
"""The body as OpenAPI describes it."""

_BESIDE_THE_FILE = 64 * 1024
_NO_FILE = "file: send the book as multipart/form-data, in a field named `file` that has a file name."


async def receive_form(request: Request, open_upload: Callable[[str], Upload]) -> tuple[Upload, dict[str, str]]:
    """Return the form's file and other fields. A body declared too large is refused before it is read."""
    if int(request.headers.get("content-length", 0)) > limits.UPLOAD_BYTES + _BESIDE_THE_FILE:
        raise TooLargeError(TOO_LARGE)
    media_type, options = parse_options_header(request.headers.get("content-type"))
    if media_type.lower() != b"multipart/form-data" or not options.get(b"boundary"):
        raise InvalidError(_NO_FILE)
    try:
        form = _Form(options[b"boundary"], open_upload)
        async for piece in request.stream():
            await run_in_threadpool(form.feed, piece)
    except (FormParserError, ClientDisconnect) as error:
        raise InvalidError("The body is not a well-formed multipart form.") from error
    return form.finish()


class _Form:
    """Collects the file and the fields of one form from the multipart parser's callbacks."""

    def __init__(self, boundary: bytes, open_upload: Callable[[str], Upload]) -> None:
        self._open_upload = open_upload
        self._upload: Upload | None = None
        self._fields: dict[str, bytearray] = {}
        self._header = bytearray()
        self._disposition = b""
        self._write: Callable[[bytes], None] = self._header.extend
        self._received = 0
        self._has_ended = False
        self._parser = MultipartParser(
            boundary,
            {
                "on_header_field": lambda data, start, end: self._header.extend(data[start:end]),
                "on_header_value": self._add_header_value,
                "on_header_end": self._header.clear,
                "on_headers_finished": self._begin_part,
                "on_part_data": lambda data, start, end: self._write(data[start:end]),
                "on_end": self._end,
            },
        )

    def feed(self, piece: bytes) -> None:
        self._parser.write(piece)
        self._received += len(piece)
        if self._received - (self._upload.size if self._upload else 0) > _BESIDE_THE_FILE:
            raise TooLargeError(f"A form can have at most {_BESIDE_THE_FILE // 1024} KiB beside its file.")

    def finish(self) -> tuple[Upload, dict[str, str]]:
        if self._upload is None:
            raise InvalidError(_NO_FILE)
        if not self._has_ended:
            raise InvalidError("The form was cut off before its end. Send the file again.")
        return self._upload, {name: value.decode(errors="replace") for name, value in self._fields.items() if value}

    def _add_header_value(self, data: bytes, start: int, end: int) -> None:
        if self._header.lower() == b"content-disposition":
            self._disposition += data[start:end]

    def _begin_part(self) -> None:
        options, self._disposition = parse_options_header(self._disposition)[1], b""
        name, filename = options.get(b"name", b"").decode(errors="replace"), options.get(b"filename")
        if name == "file" and self._upload:
            raise InvalidError("file: send one file in each request.")
        if (name == "file") != (filename is not None):
            raise InvalidError(_NO_FILE)
        if filename is None:
            self._fields[name] = bytearray()
            self._write = self._fields[name].extend
        else:
            self._upload = self._open_upload(decode(filename))
            self._write = self._upload.write

    def _end(self) -> None:
        self._has_ended = True
