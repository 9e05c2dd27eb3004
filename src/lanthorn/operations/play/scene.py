"""The present scene as an interface shows it: the place, people, quests, clocks, offers and memories."""

from collections.abc import Iterator
from typing import Self

from sqlalchemy import Connection

from lanthorn.auth.caller import Caller
from lanthorn.campaign.memory.memories import Memory
from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import Viewer, can_see_entry, table_for
from lanthorn.campaign.world.game_time import GameTime
from lanthorn.campaign.world.story import Entry, name_of
from lanthorn.commands.adventuring.clocks import count_filled, running_clocks
from lanthorn.commands.adventuring.secrets import adventure_cues
from lanthorn.commands.draft import Draft
from lanthorn.commands.offers import offers_for
from lanthorn.commands.offers.downtime import BEGIN
from lanthorn.commands.rights import heroes_in_order, may_control
from lanthorn.commands.world.consequences import deadline_of, is_running
from lanthorn.operations.combat.views import InPlay
from lanthorn.operations.core.operation import operation
from lanthorn.operations.core.transactions import CampaignRead, reads_campaign
from lanthorn.operations.play.undo import can_redo
from lanthorn.rules.dnd5e.state.hidden_creatures import health_of
from lanthorn.schema import ResponseModel
from lanthorn.storage.campaigns.campaigns import CampaignRow
from lanthorn.storage.memory.memories import MemoryFilter, count_memories, latest_memories
from lanthorn.storage.play.audit import Failure
from lanthorn.storage.play.client_dms import has_client_dm
from lanthorn.storage.play.leases import leaseholder
from lanthorn.storage.play.turns import OfferedAction
from lanthorn.storage.systems.game_systems import adapter_in_play

_FEELINGS = ("hostile", "wary", "friendly")
_MEMORIES_OF_EACH_SORT = 8
_MOST_SEGMENTS = 100


class SceneEntry(ResponseModel):
    """A place, a person or a quest."""

    id: str
    name: str
    summary: str
    status: str | None

    @classmethod
    def of(cls, entry_id: str, entry: Entry) -> Self:
        """Pick the fields of a story entry that every interface shows."""
        status = entry.get("status") or (attitude if (attitude := entry.get("attitude")) in _FEELINGS else None)
        return cls(id=entry_id, name=name_of(entry, entry_id), summary=entry.get("summary", ""), status=status)


class Countdown(ResponseModel):
    """A clock that is running. One that is only a deadline has no segments."""

    id: str
    name: str
    filled: int
    segments: int
    due: GameTime | None = None


class Scene(InPlay, frozen=True):
    """Where the party is, who is there, and what can be done. `is_busy` says that a turn is being played."""

    adapter_key: str
    solo: bool
    has_client_dm: bool
    """Whether an AI client is the DM, so that typed words wait for it."""
    opening: str | None
    time: GameTime
    place: SceneEntry | None
    people: list[SceneEntry]
    quests: list[SceneEntry]
    clocks: list[Countdown]
    mysteries: list[str]
    """The cues of the adventure's secrets that could be worked out here."""
    edge: str | None
    """Why the next check here has advantage."""
    actions: list[OfferedAction]
    memories: list[Memory]
    memories_waiting: int
    """How many wait for review."""
    notices: list[Failure]
    is_busy: bool
    can_stop: bool
    """Whether the caller may stop the turn that is being played."""
    can_redo: bool
    own_hero_ids: list[str]
    """The heroes whom the caller may play, the one who acts by default first. `actions` are that one's."""


@operation("GET /campaigns/{campaign_id}/scene", "rpg.sessions.read")
@reads_campaign
def get_scene(read: CampaignRead) -> Scene:
    """Read the present scene: place, people, party, fight, offered actions and memories."""
    return scene_of(read, read.state)


def scene_of(read: CampaignRead, state: State) -> Scene:
    """The scene in a state, which may be a draft's. In a solo campaign its owner is a player, and gets no secret."""
    runtime, caller, connection, campaign = read.runtime, read.caller, read.connection, read.campaign
    scene, table, viewer = state.scene, state.game.table, caller.viewer
    draft = Draft(runtime.database, campaign, state, None)
    heroes = (hero for hero in heroes_in_order(caller, draft) if hero.is_character and not hero.is_npc)
    own = [hero.id for hero in heroes if may_control(caller, draft, hero)]
    people = (state.entry("npcs", npc_id) for npc_id in state.npcs_here)
    reader: Viewer = "player" if campaign.solo else viewer
    offers = offers_for(state, next(iter(own), None), reader)
    has_client = has_client_dm(connection, campaign)
    opening = [it for it in offers if it.id == BEGIN and not has_client and runtime.models.status().mode == "freeform"]
    waiting = MemoryFilter(status="pending", secret=None if reader == "gm" else False)
    return Scene(
        adapter_key=adapter_in_play(connection, campaign),
        solo=campaign.solo,
        has_client_dm=has_client,
        opening=state.game.opening,
        time=state.time,
        place=SceneEntry.of(scene["scene_id"], scene) if scene and can_see_entry(reader, scene) else None,
        people=[_person(state, npc, reader) for npc in people if npc and can_see_entry(reader, npc)],
        quests=[SceneEntry.of(q["quest_id"], q) for q in state.entries("quests") if can_see_entry(reader, q)],
        clocks=list(_clocks(state, reader)),
        mysteries=list(adventure_cues(state).values()),
        edge=state.game.edge.reason if state.game.edge else None,
        **dict(InPlay.of(table, reader)),
        actions=[offer.shown() for offer in opening or (offer for offer in offers if offer.listed)],
        memories=_memories_here(connection, campaign.id, state, reader),
        memories_waiting=count_memories(connection, campaign.id, waiting) if viewer == "gm" else 0,
        notices=[notice] if (notice := runtime.recall.notice) else [],
        is_busy=campaign.is_leased,
        can_stop=campaign.is_leased and may_stop(caller, campaign),
        can_redo=can_redo(read, state),
        own_hero_ids=own,
    )


def may_stop(caller: Caller, campaign: CampaignRow) -> bool:
    """Whether no turn is being played but the caller's own. The game master may stop anyone's."""
    return leaseholder(campaign) in (None, caller.user_id) or not caller.lacks("rpg.sessions.manage")


def _person(state: State, npc: Entry, viewer: Viewer) -> SceneEntry:
    """Describe an NPC. Their status gives any visible wound or condition before their attitude."""
    entry = SceneEntry.of(npc["npc_id"], npc)
    creature = state.game.npcs.creature(npc["npc_id"], table_for(viewer, state.game.table))
    if creature is None or creature.status == "dead" or creature.is_character or creature.is_hidden:
        return entry
    visible = (health_of(creature), *creature.conditions) if creature.hp else ("unconscious",)
    seen = [it for it in (*visible, entry.status) if it not in (None, "unhurt")]
    return entry.model_copy(update={"status": ", ".join(filter(None, seen)) or None})


def _clocks(state: State, viewer: Viewer) -> Iterator[Countdown]:
    """The adventure's clocks that are running, and then the story's own that are not over."""
    for key, clock in running_clocks(state).items():
        if can_see_entry(viewer, state.entry("clocks", key) or {"secret": clock.secret}):
            yield Countdown(id=key, name=clock.name, filled=count_filled(state, key), segments=clock.segments)
    written = state.game.adventure.clocks if state.game.adventure else {}
    for entry in state.entries("clocks"):
        key, segments, due = entry["clock_id"], entry.get("segments"), deadline_of(entry)
        size = segments if isinstance(segments, int) and 0 < segments <= _MOST_SEGMENTS else 0
        if key not in written and is_running(entry) and (size or due) and can_see_entry(viewer, entry):
            yield Countdown(id=key, name=name_of(entry, key), filled=count_filled(state, key), segments=size, due=due)


def _memories_here(connection: Connection, campaign_id: str, state: State, viewer: Viewer) -> list[Memory]:
    """What is pinned, promised, known of the people here, or was learned here."""
    secret = None if viewer == "gm" else False
    filters = [
        MemoryFilter(secret=secret, pinned=True),
        MemoryFilter(secret=secret, kind="promise"),
        *(MemoryFilter(secret=secret, npc_id=npc_id) for npc_id in state.npcs_here[:_MEMORIES_OF_EACH_SORT]),
        MemoryFilter(secret=secret, location_id=state.location_id),
    ]
    found = (latest_memories(connection, campaign_id, wanted, _MEMORIES_OF_EACH_SORT) for wanted in filters)
    return list(dict.fromkeys(memory for memories in found for memory in memories))
