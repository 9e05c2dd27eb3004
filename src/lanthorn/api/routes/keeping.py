"""Taking a campaign away, and bringing one in."""

from collections.abc import Iterator
from contextlib import ExitStack
from typing import IO, Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from lanthorn.api.auth import TheCaller, TheRuntime, guarded
from lanthorn.api.files import BINARY, FILE_BODY, TheLargeFile, disk_error, download_headers, scratch_file
from lanthorn.operations.campaigns import export_import, journal

router = APIRouter(prefix="/campaigns", tags=["export and import"])

_PIECE = 256 * 1024


@router.get(
    "/{campaign_id}/export",
    response_class=Response,
    responses={200: {"content": {"application/octet-stream": BINARY}}},
    **guarded(export_import.export_campaign),
)
def export_campaign(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> Response:
    """Download a whole campaign as one file, with its secrets and its dice seed."""
    # It is written out first, so that a slow reader holds no transaction open and a fault is still an error.
    with ExitStack() as on_failure:
        file = on_failure.enter_context(scratch_file())
        try:
            title = export_import.export_campaign(runtime, caller, campaign_id, file).title
        except OSError as error:
            raise disk_error(error) from error
        on_failure.pop_all()
    headers = download_headers(title, ".lanthorn") | {"Content-Length": str(file.tell())}
    return StreamingResponse(_pieces(file), media_type="application/octet-stream", headers=headers)


@router.get(
    "/{campaign_id}/journal",
    response_class=Response,
    responses={200: {"content": {"text/markdown": {"schema": {"type": "string"}}}}},
    **guarded(journal.write_journal),
)
def write_journal(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, query: Annotated[journal.JournalQuery, Query()]
) -> Response:
    """Download a campaign as a Markdown journal."""
    written = journal.write_journal(runtime, caller, campaign_id, query)
    headers = download_headers(written.title, "-with-secrets.md" if query.secrets else ".md")
    return Response(written.text, media_type="text/markdown", headers=headers)


@router.post("/import", status_code=201, **guarded(export_import.import_campaign, FILE_BODY))
def import_campaign(runtime: TheRuntime, caller: TheCaller, file: TheLargeFile) -> export_import.Imported:
    """Create a campaign from an exported file, sent as the body. A damaged file is refused whole."""
    return export_import.import_campaign(runtime, caller, file)


def _pieces(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while piece := file.read(_PIECE):
            yield piece
