"""Who sees what. Everything here is an allow-list: what is not named is the game master's alone."""

import hashlib
import json
from collections.abc import Collection, Mapping
from dataclasses import asdict
from typing import Any, Literal

from pydantic import TypeAdapter

from lanthorn.campaign.events.base import Event
from lanthorn.campaign.events.dice import CheckResolved, DiceRolled
from lanthorn.campaign.events.table_talk import RestDeclined, RestRequested, WordsSpoken
from lanthorn.campaign.play.roll_cards import RollCard, cards_of
from lanthorn.campaign.state import Hidden, State
from lanthorn.campaign.systems.house_rules import House
from lanthorn.campaign.world.ledger import Loot, Lore, Payment, is_hidden
from lanthorn.campaign.world.story import ID_FIELDS, SECTIONS, Entry, subject_key
from lanthorn.rules.dnd5e.event_text import describe_event
from lanthorn.rules.dnd5e.events import CheckRolled, CreatureLeft, EffectEnded, EngineEvent
from lanthorn.rules.dnd5e.state.engine_state import Creature, EngineState
from lanthorn.rules.dnd5e.state.hidden_creatures import as_players_know, health_of

Viewer = Literal["gm", "player", "narrator"]

_TABLE = TypeAdapter(EngineState)
_HOUSE = TypeAdapter(House)


def can_see_entry(viewer: Viewer, entry: Entry) -> bool:
    """Whether a scene, an NPC, a note or the like is open to this viewer."""
    return viewer == "gm" or not entry.get("secret")


def dm_can_see(state: State, section: str, entry: Entry) -> bool:
    """Whether an entry is open to the AI DM, which reads what it marked secret itself and no other secret."""
    return not entry.get("secret") or subject_key(section, entry[ID_FIELDS[section]]) in state.game.dm.secrets


def is_public(event: Event, before: State, after: State) -> bool:
    """Say whether players may read an event, or some of it, in the log."""
    if isinstance(event, CreatureLeft):  # The engine does not know which of its creatures are heroes.
        return event.creature in after.game.dossiers
    if isinstance(event, EngineEvent):
        return event.as_players_read(before.game.table, after.game.table) is not None
    return event.is_public(after)


def event_for(viewer: Viewer, event: Event, before: State, after: State) -> Event | None:
    """An event as a viewer at the table sees it happen, or None for a roll or a move that they do not notice."""
    if viewer == "gm":
        return event
    if isinstance(event, EngineEvent):
        return event.as_players_see(before.game.table, after.game.table)
    return None if isinstance(event, DiceRolled | CheckResolved) and not is_public(event, before, after) else event


def describe_to(viewer: Viewer, event: Event, before: State, after: State) -> tuple[str | None, list[RollCard]]:
    """The engine's sentence for an event and the cards of its rolls, as far as a viewer may have them."""
    table = before.game.table
    if isinstance(event, EngineEvent):
        if viewer != "gm":
            return describe_to_players(event, table, after.game.table)
        return describe_event(event, table), list(cards_of(event, table))
    if viewer != "gm" and not is_public(event, before, after):
        return None, []
    has_a_sentence = isinstance(event, CheckResolved | WordsSpoken | RestRequested | RestDeclined)
    return str(event) if has_a_sentence else None, list(cards_of(event, table))


def table_for(viewer: Viewer, table: EngineState) -> EngineState:
    """Return the engine's state as a viewer knows it, from which all that they are told is worked out."""
    return table if viewer == "gm" else as_players_know(table)


def can_see_numbers(viewer: Viewer, creature: Creature) -> bool:
    """Whether its hit points, armour class and resources are open to this viewer."""
    return viewer == "gm" or creature.veil == "none"


def can_see_creature(viewer: Viewer, creature: Creature) -> bool:
    """Whether this viewer knows that it is there."""
    return viewer == "gm" or not creature.is_hidden


def hidden_from(viewer: Viewer, now: State) -> Hidden:
    """The subjects to keep from a viewer wherever they come up, or None for one who sees everything."""
    return None if viewer == "gm" else _kept_secret(now)


def find_undone_secrets(now: State, target: State, memory_ids: Collection[str]) -> tuple[str, ...]:
    """The secret subjects that a rewind unmakes, given the state and the memories at its target."""

    def is_there(name: str) -> bool:
        section, _, entry_id = name.partition("/")
        kept_apart = {"memories": memory_ids, "ledger": target.game.ledger, "lore": target.game.lore}
        return entry_id in kept_apart[section] if section in kept_apart else target.entry(section, entry_id) is not None

    return tuple(sorted(name for name in {*_kept_secret(now), *target.game.undone_secrets} if not is_there(name)))


def _kept_secret(now: State) -> Collection[str]:
    return now.secrets.update(now.game.undone_secrets)


def is_shown(section: str, entry: Entry, hidden: Hidden) -> bool:
    """Whether an entry of any time is open to a viewer from whom those subjects are hidden now."""
    return hidden is None or not (entry.get("secret") or subject_key(section, entry[ID_FIELDS[section]]) in hidden)


def is_in_view(book: str, entry: Loot | Payment | Lore, hidden: Hidden) -> bool:
    """Whether an entry of the `ledger` or the `lore` is open to a viewer from whom those subjects are hidden."""
    return hidden is None or not (is_hidden(entry) or subject_key(book, entry.id) in hidden)


def can_see_prompts(viewer: Viewer) -> bool:
    """Whether the raw text of model and tool calls is open to this viewer. It holds parts of the adventure unplayed."""
    return viewer == "gm"


def visible_state(state: State, hidden: Hidden) -> dict[str, Any]:
    """The state as JSON, with every section present. It holds no id of a campaign or session, no seed and no sheet."""
    shown: dict[str, Any] = {"scene": state.scene if state.scene and is_shown("scene", state.scene, hidden) else {}}
    for section in SECTIONS:
        entries = (entry for entry in state.entries(section) if is_shown(section, entry, hidden))
        shown[section] = {entry[ID_FIELDS[section]]: entry for entry in entries}
    shown |= _visible_table("gm" if hidden is None else "player", state.game.table)
    house = _HOUSE.dump_python(state.game.house, mode="json")
    shown |= {"rule_overrides": house["rules"], "story": house["arc"], "cards_discarded": house["discarded"]}
    lore = {key: it if hidden is None else it.without_comments() for key, it in state.game.lore.items()}
    books: dict[str, Mapping[str, Loot | Payment | Lore]] = {"ledger": state.game.ledger, "lore": lore}
    for name, book in books.items():
        shown[name] = {key: it.model_dump(mode="json") for key, it in book.items() if is_in_view(name, it, hidden)}
    shown["time"] = asdict(state.time)
    adventure = state.game.adventure
    progress = {"marks": list(state.game.marks)} if hidden is None else {}
    return shown | {"adventure": {"title": adventure.title, **progress} if adventure else None}


def _visible_table(viewer: Viewer, table: EngineState) -> dict[str, Any]:
    table = table_for(viewer, table)
    shown: dict[str, Any] = _TABLE.dump_python(table, mode="json", include={"creatures", "encounter", "waiting"})
    for creature in (each for each in table.creatures.values() if not can_see_numbers(viewer, each)):
        whole = shown["creatures"].pop(creature.id)
        if not creature.is_hidden:
            seen = {field: whole[field] for field in ("id", "name", "side", "status", "at", "out")}
            shown["creatures"][creature.id] = seen | {"health": health_of(creature)}
        elif table.encounter and table.encounter.turn.actor == creature.id:
            shown["encounter"]["turn"] = None
        if table.waiting and table.waiting.question.creature == creature.id:
            shown["waiting"] = None
    return shown


def state_hash(visible: dict[str, Any]) -> str:
    """The SHA-256 of a visible state as canonical JSON: sorted keys, no spaces, UTF-8."""
    canonical = json.dumps(visible, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return hashlib.sha256(canonical.encode()).hexdigest()


def describe_to_players(
    event: EngineEvent, before: EngineState, after: EngineState
) -> tuple[str | None, list[RollCard]]:
    """The sentence and the cards that players get of an event. A veiled creature's dice fall behind the screen."""
    if (seen := event.as_players_see(before, after)) is None:
        return None, []
    table = as_players_know(before) if isinstance(seen, EffectEnded) else before
    roller = before.creatures.get(getattr(seen, "actor", ""))
    if roller is None or roller.veil == "none":
        return describe_event(seen, table), list(cards_of(seen, table))
    if isinstance(seen, CheckRolled):
        verb = {True: "succeeds on", False: "fails", None: "makes"}[seen.success]
        return f"{roller.name} {verb} the {seen.label}{f' for {seen.cause}' if seen.cause else ''}.", []
    return describe_event(seen, table), []
