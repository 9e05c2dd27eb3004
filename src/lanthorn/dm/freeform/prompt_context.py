"""The present, as the DM is told it at the end of each prompt. What a person marked secret is left out."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from lanthorn import limits
from lanthorn.campaign.events.base import Event
from lanthorn.campaign.events.heroes import HeroRevised
from lanthorn.campaign.state import State
from lanthorn.campaign.visibility import can_see_entry, dm_can_see, table_for
from lanthorn.campaign.wording import truncate
from lanthorn.campaign.world.briefing import is_done
from lanthorn.campaign.world.story import ID_FIELDS, Entry
from lanthorn.commands.adventuring.secrets import secret_cues
from lanthorn.commands.offers import Offer
from lanthorn.commands.offers.downtime import EXPEDITION, LEVEL_UP
from lanthorn.commands.systems.simple_sheets import actors_in
from lanthorn.commands.world.story import THE_DM
from lanthorn.dm.freeform.creature_context import describe_creature, describe_fight, describe_states
from lanthorn.dm.freeform.token_budget import Cut, shorten
from lanthorn.dm.memory.retrieval import memories_for
from lanthorn.dm.sentences import first_sentences
from lanthorn.dm.turn import Turn
from lanthorn.rules.dnd5e.state.hidden_creatures import health_of
from lanthorn.storage.event_log.events import events_of_type
from lanthorn.storage.world.proposals import find_proposals
from lanthorn.text import content_stems

_SECTIONS = ("quests", "locations", "factions", "inventory", "rulings")
_ENTRIES = 6
_PEOPLE_HERE, _PEOPLE_NAMED, _PEOPLE_LISTED, _PEOPLE_CONSIDERED = 30, 8, 30, 500
_TEXT_LENGTH = 600
_CLOCK_FIELDS, _NPC_FIELDS = ("segments", "filled", "due"), ("attitude", "manner")
_SHOWN_FIELDS = {"name", "summary", "text", "status", "aspects", "secret", *_CLOCK_FIELDS, *_NPC_FIELDS}
# Each part of the present, and how many of its items a cut leaves. The first cuts come before any turn is dropped.
_FIRST_CUTS = {"people_elsewhere": 8, "factions": 2, "locations": 2, "inventory": 2, "rulings": 2, "memories": 8}
_LAST_CUTS = (
    *(("people_elsewhere", 0), ("factions", 0), ("locations", 0), ("inventory", 0), ("rulings", 0), ("rules", 1)),
    *(("memories", 3), ("quests", 2), ("clocks", 2), ("people_named", 2), ("features", 2), ("sheets", 2)),
    *(("actions", 16), ("creatures", 12), ("people_here", 4), ("rules", 0), ("memories", 0), ("features", 0)),
    *(("actions", 6), ("creatures", 6), ("secrets", 0), ("people_named", 0), ("quests", 0), ("clocks", 0)),
    *(("people_here", 1), ("creatures", 2), ("actions", 0), ("since_last_turn", 0)),
)


def present_context(turn: Turn, now: dict[str, Any]) -> dict[str, Any]:
    """The situation `now`, after the notes, and the people, memories and rules that bear on the input."""
    state = turn.draft.state
    named, elsewhere = _people_elsewhere(turn)
    context = {
        "dm_notes": dict(state.game.dm.notes),
        "revealed_notes": state.game.dm.revealed,
        **{section: _latest(state, section) for section in _SECTIONS},
        "people_elsewhere": elsewhere,
        "people_named": named,
        "memories": memories_for(turn),
        "rules": _rules_mentioned(turn),
        "waiting_for_review": _waiting_for_review(turn),
        "since_last_turn": list(_changes_to_heroes(turn)),
        **now,
    }
    return {key: value for key, value in context.items() if value}


def describe_situation(turn: Turn) -> dict[str, Any]:
    """The part of the present that a tool can change."""
    state, table = turn.draft.state, turn.draft.known_table
    now = {
        "time": str(state.time),
        "scene": _brief(state.scene) if state.scene and dm_can_see(state, "scene", state.scene) else None,
        "features": dict(state.place.features) if state.place else None,
        "people_here": list(islice(filter(None, (_person(state, it) for it in state.npcs_here)), _PEOPLE_HERE)),
        "allies_apart": list(state.game.npcs.apart),
        "clocks": _latest(state, "clocks"),
        "secrets": dict(islice(secret_cues(state).items(), _ENTRIES)),
        "creatures": [describe_creature(state, table, it) for it in table.creatures.values() if not it.is_hidden],
        "sheets": None if turn.draft.is_fifth_edition else _sheets(turn),
        "fight": describe_fight(table),
        "actions": {offer.id: offer.label for offer in turn.offers() if _is_for_the_dm(state, offer)},
    }
    return {key: value for key, value in now.items() if value}


def first_cuts(present: dict[str, Any]) -> list[Cut]:
    """The cuts to the present that cost less than an old turn does."""
    return [shorten(present, key, least) for key, least in _FIRST_CUTS.items()]


def last_cuts(present: dict[str, Any]) -> list[Cut]:
    """The cuts that are left when even that was not enough. The input, the scene and the fight always stay."""
    return [shorten(present, key, least) for key, least in _LAST_CUTS]


def _is_for_the_dm(state: State, offer: Offer) -> bool:
    """Whether the DM is shown an offer. Not a level-up, nor an expedition when there is no adventure."""
    return offer.listed and offer.id != LEVEL_UP and (offer.id != EXPEDITION or state.game.adventure is not None)


def _rules_mentioned(turn: Turn) -> list[dict[str, str]]:
    if turn.pressed or not turn.draft.is_fifth_edition:
        return []
    rules = turn.library.mentioned(truncate(turn.input, limits.QUERY))
    for rule in rules:
        turn.add_source(rule, cited=False)
    return [{"id": rule.citation.snippet_id, "title": rule.title, "facts": rule.summary} for rule in rules]


def _visible_entries(state: State, section: str) -> Iterator[Entry]:
    return (entry for entry in state.sections[section].latest_first() if dm_can_see(state, section, entry))


def _latest(state: State, section: str) -> list[Entry]:
    """The entries that were changed last, with those that are still open first."""
    latest = sorted(islice(_visible_entries(state, section), 4 * _ENTRIES), key=is_done)
    return [_brief(entry) for entry in latest[:_ENTRIES]]


def _brief(entry: Entry) -> Entry:
    """Shorten a story entry for the prompt. It keeps its id, so that the DM can change it."""
    told = ((key, it) for key, it in entry.items() if it != "" and (key in _SHOWN_FIELDS or key in ID_FIELDS.values()))
    return {key: it if len(str(it)) <= _TEXT_LENGTH else first_sentences(str(it), _TEXT_LENGTH) for key, it in told}


def _person(state: State, npc_id: str) -> dict[str, Any] | None:
    entry, written = state.entry("npcs", npc_id), state.people_here.get(npc_id)
    if not (written or (entry and dm_can_see(state, "npcs", entry))):
        return None
    shown = _brief(entry or {"npc_id": npc_id})
    if written:
        shown |= written.model_dump(include={"name", "pronoun", "summary", "manner", "wants", "knows"})
        shown["attitude"] = state.attitude_of(npc_id)
    if npc_id in state.game.npcs.with_party:
        shown |= {"with_party": True, "fights": state.will_fight(npc_id)}
    table = table_for("narrator", state.game.table)
    if creature := state.game.npcs.creature(npc_id, table):
        sheet = creature.sheet
        numbers = f"{sheet.description}, AC {sheet.armor_class}, {creature.hp}/{sheet.max_hp} hp"
        shown["stats"] = numbers if creature.veil == "none" else health_of(creature)
        shown |= {"states": states} if (states := describe_states(table, creature)) else {}
    return shown


def _people_elsewhere(turn: Turn) -> tuple[list[dict[str, Any]], dict[str, str]]:
    """Whoever the input or the last turn named, in full, and then the names of the others, by their ids."""
    state, here = turn.draft.state, turn.draft.state.npcs_here
    absent = [npc for npc in islice(_visible_entries(state, "npcs"), _PEOPLE_CONSIDERED) if npc["npc_id"] not in here]
    texts = (turn.input, *(f"{past.input} {past.final_response}" for past in turn.recent[-1:]))
    named = [npc["npc_id"] for text in texts for npc in _named_in(text, absent)]
    named = list(dict.fromkeys(named))[:_PEOPLE_NAMED]
    others = [npc for npc in absent if npc["npc_id"] not in named][:_PEOPLE_LISTED]
    listed = {npc["npc_id"]: _whereabouts(state, npc) for npc in others}
    return list(filter(None, (_person(state, npc_id) for npc_id in named))), listed


def _whereabouts(state: State, npc: Entry) -> str:
    scene_id = state.game.npcs.scenes.get(npc["npc_id"])
    parts = (npc.get("name"), npc.get("status"), npc.get("secret") and "secret", scene_id and f"at {scene_id}")
    return truncate(", ".join(filter(None, parts)), limits.TITLE)


def _named_in(text: str, npcs: Iterable[Entry]) -> list[Entry]:
    """Those with any word of their name in the text, the fullest match first."""
    said = set(content_stems(text))
    matches = [(len(said.intersection(content_stems(npc.get("name") or npc["npc_id"]))), npc) for npc in npcs]
    return [npc for count, npc in sorted(matches, key=lambda match: -match[0]) if count]


def _sheets(turn: Turn) -> list[dict[str, str]]:
    shown = [entry for entry in turn.draft.state.entries("actors") if can_see_entry("narrator", entry)]
    actors = sorted(actors_in(turn.draft.system, shown), key=lambda actor: actor.id != turn.sheet_id)
    return [{"id": it.id, "name": it.name, "sheet": str(it.sheet)} for it in actors[:_ENTRIES]]


def _waiting_for_review(turn: Turn) -> list[str]:
    """The DM's own proposals that nobody has reviewed."""
    state = turn.draft.state
    with turn.draft.database.read() as connection:
        pending = find_proposals(connection, turn.draft.campaign.id, status="pending")
    own = (it for it in pending if it.proposed_by == THE_DM and not state.is_abandoned(it.base_sequence))
    changes = [change for proposal in own for change in proposal.changes if not change.is_secret(state.secrets)]
    told = ((change.after or {}).get("summary") or change.entry_id for change in changes[-_ENTRIES:])
    return [first_sentences(text, _TEXT_LENGTH) for text in told]


def _changes_to_heroes(turn: Turn) -> Iterator[str]:
    """What the player has done to their hero since the DM last spoke, such as the choices of a new level."""
    draft, events = turn.draft, list[Event]()
    if turn.recent:
        with draft.database.read() as connection:
            logged = events_of_type(connection, draft.campaign.id, HeroRevised.type, turn.recent[-1].last_sequence)
        events += (event for sequence, event in logged if not draft.state.is_abandoned(sequence))
    for event in (*events[-_ENTRIES:], *(staged.event for staged in draft.staged)):
        if isinstance(event, HeroRevised):
            picks = event.hero.build.levels[-1].picks if " reaches level " in event.reason else {}
            chosen = "; ".join(f"{kind}: {', '.join(ids)}" for kind, ids in picks.items() if ids)
            yield f"{event.reason} The player chose {chosen}." if chosen else event.reason
