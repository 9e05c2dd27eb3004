"""File uploads and downloads: temporary files, size limits and the Content-Disposition header."""

import re
from collections.abc import AsyncIterator
from tempfile import SpooledTemporaryFile
from typing import IO, Annotated, Any
from urllib.parse import quote

from fastapi import Depends, Request
from starlette.datastructures import UploadFile
from starlette.requests import ClientDisconnect
from starlette.types import Message

from lanthorn import limits
from lanthorn.errors import InvalidError, StorageError, TooLargeError
from lanthorn.storage.campaigns.campaign_file import TOO_LARGE

BINARY: dict[str, Any] = {"schema": {"type": "string", "format": "binary"}}
FILE_BODY = {"requestBody": {"required": True, "content": {"application/octet-stream": {"schema": {"type": "string"}}}}}
"""The OpenAPI description of a request body that is a file."""

_IN_MEMORY = 1024 * 1024


def scratch_file() -> IO[bytes]:
    """A nameless file, which stays in memory only while it is small."""
    return SpooledTemporaryFile(_IN_MEMORY)


def disk_error(error: OSError) -> StorageError:
    """Return the error for a temporary file that cannot be written."""
    return StorageError(f"The server could not write a temporary file: {error.strerror}. Nothing was changed.")


def download_headers(title: str, suffix: str) -> dict[str, str]:
    """Return the header that makes a browser save a response, under a file name made from a title."""
    name = "-".join(re.findall(r"\w+", title.lower()))[:60] or "campaign"
    plain = name if name.isascii() else "campaign"
    exact = "" if name.isascii() else f"; filename*=UTF-8''{quote(name)}{suffix}"
    return {"Content-Disposition": f'attachment; filename="{plain}{suffix}"{exact}'}


async def _spool_upload(request: Request) -> AsyncIterator[IO[bytes]]:
    """Yield the uploaded file, which is either the whole body or the `file` field of a form."""
    request = _limit_body(request)
    with scratch_file() as scratch:
        try:
            if request.headers.get("content-type", "").lower().startswith("multipart/form-data"):
                upload = (await request.form(max_files=1, max_fields=8)).get("file")
            else:
                upload = UploadFile(scratch)  # type: ignore[arg-type]  # It writes off the event loop once on disk.
                async for piece in request.stream():
                    await upload.write(piece)
        except ClientDisconnect as error:
            raise InvalidError("The file was cut off before its end. Send it again.") from error
        except OSError as error:
            raise disk_error(error) from error
        try:
            if not isinstance(upload, UploadFile):
                raise InvalidError("file: send it in a field named `file`, or as the whole body.")
            await upload.seek(0)
            yield upload.file
        finally:
            await request.close()


def _limit_body(request: Request) -> Request:
    """Wrap a request so that its body is refused as soon as it is known to be too large."""
    if int(request.headers.get("content-length", 0)) > limits.UPLOAD_BYTES:
        raise TooLargeError(TOO_LARGE)
    allowance = limits.UPLOAD_BYTES

    async def receive() -> Message:
        nonlocal allowance
        message = await request.receive()
        if (allowance := allowance - len(message.get("body", b""))) < 0:
            raise TooLargeError(TOO_LARGE)
        return message

    return Request(request.scope, receive)


TheLargeFile = Annotated[IO[bytes], Depends(_spool_upload)]
"""An uploaded file, for a route that `Guards` allows to stream its own body."""


def _read_file(file: TheLargeFile) -> bytes:
    return file.read()


TheFile = Annotated[bytes, Depends(_read_file)]
"""An uploaded file's bytes, for a route whose body `Guards` has held to the request size limit."""
