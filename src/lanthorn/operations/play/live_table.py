"""The table as one viewer follows it: who is in play, what they may do, and what has lately happened."""

from collections.abc import Iterator

from lanthorn import limits
from lanthorn.auth.caller import Caller
from lanthorn.campaign.events.codec import decode
from lanthorn.campaign.events.table_talk import WordsSpoken
from lanthorn.campaign.fold import fold
from lanthorn.campaign.play.roll_cards import RollCard
from lanthorn.campaign.state import State
from lanthorn.campaign.table_talk import RestRequest
from lanthorn.campaign.undo.labels import describe_change
from lanthorn.campaign.visibility import Viewer, can_see_entry, describe_to
from lanthorn.campaign.wording import truncate
from lanthorn.commands.combat.fight_loop import npc_to_move
from lanthorn.commands.draft import Draft
from lanthorn.commands.offers.fight import fight_offers
from lanthorn.commands.rights import may_control
from lanthorn.operations.combat.views import InPlay
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.runtime import Runtime
from lanthorn.operations.core.transactions import CampaignRead, reading_campaign, reads_campaign
from lanthorn.operations.play.scene import SceneEntry
from lanthorn.operations.play.undo import can_redo, last_change
from lanthorn.rules.dnd5e.state.hidden_creatures import decider, veil_foes
from lanthorn.schema import ResponseModel, StrictModel
from lanthorn.storage.event_log.changes import as_changes
from lanthorn.storage.event_log.events import EventRow, events_between
from lanthorn.storage.event_log.states import live_spans
from lanthorn.storage.play.turns import OfferedAction, find_turn

_EVENTS_READ = 200
# The reading starts at a multiple of this, so that the state there is found in memory from one move to the next.
_STRIDE = 100
_ENTRIES_SHOWN = 20


class TableQuery(StrictModel):
    """Whose view to give."""

    screen: bool = False
    """The one for a screen that all the players see, whoever asks. It has no foe's numbers, and no actions."""


class TableLogEntry(ResponseModel):
    """What one request brought about. `is_secret` says that players have heard none of it."""

    sequence: int
    lines: list[str]
    rolls: list[RollCard]
    is_secret: bool
    is_for_the_gm: bool = False
    """Whether it is a player's words, which nothing has ruled on."""


class Undo(ResponseModel):
    """The last change to the campaign, which `POST /campaigns/{id}/undo` takes back. It began after `to_sequence`."""

    what: str
    to_sequence: int
    first_made_at: int
    """The `last_event_sequence` that its own request was answered with."""
    last_event_sequence: int


class LiveTable(InPlay, frozen=True):
    """`hero_id` is the caller's own hero, if they were invited to one. `log` has the latest last."""

    title: str
    place: SceneEntry | None
    hero_id: str | None
    actions: list[OfferedAction]
    log: list[TableLogEntry]
    undo: Undo | None
    can_redo: bool
    rest_requests: tuple[RestRequest, ...]


@operation("GET /campaigns/{campaign_id}/table", "rpg.sessions.read")
def follow_table(runtime: Runtime, caller: Caller, campaign_id: str, query: TableQuery) -> LiveTable:
    """Read the table as the caller may see it. With `Accept: text/event-stream`, get it again whenever it changes."""
    viewer: Viewer = "player" if query.screen else caller.viewer
    with reading_campaign(runtime, caller, campaign_id) as read:
        campaign, state = read.campaign, read.state
        entries = list(_latest_entries(read, viewer))
        undo = _undo(read) if viewer == "gm" else None
        has_redo = viewer == "gm" and can_redo(read, state)
    table, scene = veil_foes(state.game.table) if query.screen else state.game.table, state.scene
    heard = [entry for entry in entries if entry.lines or entry.rolls]
    may_act = not query.screen and _is_asked(caller, Draft(runtime.database, campaign, state, None))
    offers = fight_offers(table, viewer) if may_act else ()
    return LiveTable(
        **dict(InPlay.of(table, viewer)),
        title=campaign.title,
        place=SceneEntry.of(scene["scene_id"], scene) if scene and can_see_entry(viewer, scene) else None,
        hero_id=None if query.screen else caller.hero_id,
        actions=[offer.shown() for offer in offers if offer.listed],
        log=heard[-_ENTRIES_SHOWN:],
        undo=undo,
        can_redo=has_redo,
        rest_requests=state.game.rest_requests,
    )


@operation(None, "rpg.sessions.read")
@reads_campaign
def table_version(read: CampaignRead) -> tuple[int, int]:
    """Something that is cheap to read, and changes whenever the table may have."""
    return read.campaign.last_sequence, read.campaign.version


def _is_asked(caller: Caller, draft: Draft) -> bool:
    if (deciding := decider(draft.table)) is None:
        return False
    return may_control(caller, draft, deciding) or bool(npc_to_move(draft.table) and not caller.lacks("rpg.play"))


def _latest_entries(read: CampaignRead, viewer: Viewer) -> Iterator[TableLogEntry]:
    """Yield the latest log entries. Sentences are not stored, so the end of the timeline is folded again."""
    connection, campaign = read.connection, read.campaign
    spans = _latest_spans(live_spans(connection, campaign.id, 0, campaign.last_sequence))
    state = read.state_at(start := spans[0][0])
    rows = (row for after, until in spans for row in events_between(connection, campaign.id, after + 1, until, None))
    for place, change in enumerate(as_changes(rows)):
        state, entry = _describe_change(state, change.rows, viewer)
        may_be_cut = place == 0 and start > 0
        if not may_be_cut and not change.is_rewind:
            is_for_the_gm = change.is_only_words and change.first.type == WordsSpoken.type
            yield entry.model_copy(update={"is_for_the_gm": is_for_the_gm})


def _latest_spans(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    wanted = _EVENTS_READ
    for place in range(len(spans) - 1, -1, -1):
        after, until = spans[place]
        if (start := (until - wanted) // _STRIDE * _STRIDE) > after:
            return [(start, until), *spans[place + 1 :]]
        wanted = max(0, wanted - (until - after - 1))
    return spans


def _describe_change(state: State, rows: list[EventRow], viewer: Viewer) -> tuple[State, TableLogEntry]:
    lines, rolls, is_heard = list[str](), list[RollCard](), False
    for row in rows:
        event = decode(row.type, row.version, row.payload)
        before, state = state, fold(state, event, row.sequence)
        said, cards = describe_to(viewer, event, before, state)
        lines += [said] if said else []
        rolls += cards
        is_heard = is_heard or any(describe_to("player", event, before, state))
    return state, TableLogEntry(sequence=rows[0].sequence, lines=lines, rolls=rolls, is_secret=not is_heard)


def _undo(read: CampaignRead) -> Undo | None:
    if read.campaign.archived or (last := last_change(read)) is None:
        return None
    start = last.first.sequence
    turn = find_turn(read.connection, read.campaign.id, last.first.turn_id) if last.first.turn_id else None
    return Undo(
        what=f"Turn {turn.number}: {truncate(turn.label, limits.TITLE)}"
        if turn
        else describe_change(last.events, read.state_at(start - 1)),
        to_sequence=start - 1,
        first_made_at=read.state.origin_of(last.rows[-1].sequence),
        last_event_sequence=read.campaign.last_sequence,
    )
