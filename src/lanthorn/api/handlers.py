"""The handlers that cannot be derived from their operation, because they stream, take a form or send a file."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from typing import IO, Annotated, Any, TypeVar

from fastapi import Query, Request, Response
from fastapi.responses import StreamingResponse
from starlette.concurrency import run_in_threadpool

from lanthorn.api.auth import TheCaller, TheRuntime
from lanthorn.api.event_streams import read_or_follow, read_or_watch
from lanthorn.api.files import BINARY, disk_error, download_headers, scratch_file
from lanthorn.api.forms import FILE_FORM, receive_form
from lanthorn.api.turn_streams import answer_turn
from lanthorn.operations import workbench
from lanthorn.operations.book_services.uploads import Upload
from lanthorn.operations.campaigns import export_import, journal
from lanthorn.operations.characters import roster
from lanthorn.operations.combat import maps
from lanthorn.operations.core.operation import Operation
from lanthorn.operations.library import books
from lanthorn.operations.play import live_table, turns
from lanthorn.operations.play.new_turn import TurnRequest
from lanthorn.operations.systems import game_systems
from lanthorn.operations.world import events, ledger
from lanthorn.schema import validate_as
from lanthorn.storage.event_log.events import EventQuery

F = TypeVar("F", bound=Callable[..., Any])

HANDLERS: dict[Operation[..., Any], tuple[Callable[..., Any], dict[str, Any]]] = {}
"""Each operation's own handler, with any further options for its route."""

_PIECE = 256 * 1024
_CHARACTER = {"required": True, "content": {"application/json": {"schema": {"description": "An exported character."}}}}


def _handles(operation: Operation[..., Any], **options: Any) -> Callable[[F], F]:
    def register(handler: F) -> F:
        HANDLERS[operation] = handler, {"response_model": operation.response, **options}
        return handler

    return register


def _downloads(operation: Operation[..., Any], content: dict[str, Any] | None = None) -> Callable[[F], F]:
    responses = {200: {"content": content}} if content else None
    return _handles(operation, response_model=None, response_class=Response, responses=responses)


@_handles(turns.take_turn)
async def _take_turn(
    request: Request, runtime: TheRuntime, caller: TheCaller, campaign_id: str, body: TurnRequest
) -> Any:
    return await answer_turn(request, partial(turns.take_turn, runtime, caller, campaign_id, body))


@_handles(turns.edit_turn)
async def _edit_turn(
    request: Request, runtime: TheRuntime, caller: TheCaller, campaign_id: str, turn_id: str, body: turns.EditRequest
) -> Any:
    return await answer_turn(request, partial(turns.edit_turn, runtime, caller, campaign_id, turn_id, body))


@_handles(events.list_events)
def _list_events(
    request: Request, runtime: TheRuntime, caller: TheCaller, session_id: str, query: Annotated[EventQuery, Query()]
) -> Any:
    return read_or_follow(request, runtime, caller, query, events.list_events, session_id)


@_handles(events.list_campaign_events)
def _list_campaign_events(
    request: Request, runtime: TheRuntime, caller: TheCaller, campaign_id: str, query: Annotated[EventQuery, Query()]
) -> Any:
    return read_or_follow(request, runtime, caller, query, events.list_campaign_events, campaign_id)


@_handles(live_table.follow_table)
def _follow_table(
    request: Request,
    runtime: TheRuntime,
    caller: TheCaller,
    campaign_id: str,
    query: Annotated[live_table.TableQuery, Query()],
) -> Any:
    read = partial(live_table.follow_table, runtime, campaign_id=campaign_id, query=query)
    return read_or_watch(request, runtime, caller, read, lambda it: live_table.table_version(runtime, it, campaign_id))


@_handles(books.add_media, openapi_extra={"requestBody": FILE_FORM})
async def _add_media(request: Request, runtime: TheRuntime, caller: TheCaller) -> Any:
    # Declared as a parameter, the form would be read whole before its caller was known.
    books.library_owner(caller)
    with ExitStack() as files:
        upload, fields = await receive_form(
            request, lambda name: files.enter_context(Upload(runtime.indexer.folder, name))
        )
        return await run_in_threadpool(books.add_media, runtime, caller, upload, validate_as(books.NewMedia, fields))


@_handles(roster.import_character, openapi_extra={"requestBody": _CHARACTER})
async def _import_character(request: Request, runtime: TheRuntime, caller: TheCaller) -> Any:
    return await run_in_threadpool(roster.import_character, runtime, caller, await request.body())


@_downloads(export_import.export_campaign, {"application/octet-stream": BINARY})
def _export_campaign(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> Response:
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


@_downloads(journal.write_journal, {"text/markdown": {"schema": {"type": "string"}}})
def _write_journal(
    runtime: TheRuntime, caller: TheCaller, campaign_id: str, query: Annotated[journal.JournalQuery, Query()]
) -> Response:
    written = journal.write_journal(runtime, caller, campaign_id, query)
    headers = download_headers(written.title, "-with-secrets.md" if query.secrets else ".md")
    return Response(written.text, media_type="text/markdown", headers=headers)


@_downloads(ledger.export_ledger)
def _export_ledger(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="ledger.csv"'}
    return Response(ledger.export_ledger(runtime, caller, campaign_id), media_type="text/csv", headers=headers)


@_downloads(game_systems.export_system)
def _export_system(
    runtime: TheRuntime, caller: TheCaller, system_id: str, query: Annotated[game_systems.FileQuery, Query()]
) -> Response:
    text = game_systems.export_system(runtime, caller, system_id, query)
    return Response(text, media_type=f"application/{query.format}", headers={"Content-Disposition": "attachment"})


@_downloads(maps.get_map, {"image/webp": BINARY})
def _get_map(runtime: TheRuntime, caller: TheCaller, campaign_id: str, image_id: str) -> Response:
    forever = {"Cache-Control": "private, max-age=31536000, immutable"}
    return Response(maps.get_map(runtime, caller, campaign_id, image_id), media_type="image/webp", headers=forever)


def refuse_unknown_generator(runtime: TheRuntime, caller: TheCaller, campaign_id: str) -> None:
    """Answer a request for a generator that does not exist with the names of those that do."""
    workbench.refuse_unknown_tool(runtime, caller, campaign_id)


def _pieces(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while piece := file.read(_PIECE):
            yield piece
