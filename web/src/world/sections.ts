import type { NewEvent } from "../api/types";

type EventType = NewEvent["event_type"];

/** One section of the state: what it is called, the field that holds an entry's id, and the events that change it. */
export interface Section {
  name: string;
  noun: string;
  plural: string;
  idField: string;
  /** The event that writes an entry, the event that removes it, and any others. */
  eventTypes: [EventType, EventType, ...EventType[]];
}

function section(name: string, noun: string, plural: string, idField: string, ...eventTypes: Section["eventTypes"]) {
  return { name, noun, plural, idField, eventTypes };
}

export const ACTORS = section("actors", "actor", "Actors", "actor_id", "actor.upserted", "actor.removed");
export const NPCS = section("npcs", "NPC", "NPCs", "npc_id", "npc.upserted", "npc.removed");
export const PLACES = section("locations", "place", "Places", "location_id", "location.upserted", "location.removed");
export const QUESTS = section("quests", "quest", "Quests", "quest_id", "quest.upserted", "quest.removed");
export const FACTIONS = section("factions", "faction", "Factions", "faction_id", "faction.upserted", "faction.removed");
export const CLOCKS = section("clocks", "clock", "Clocks", "clock_id", "clock.updated", "clock.removed");
export const NOTES = section("notes", "note", "Notes", "note_id", "note.added", "note.removed");

/** Everything that a proposal can touch. */
export const SECTIONS: Section[] = [
  section("scene", "scene", "The scene", "scene_id", "scene.updated", "scene.removed"),
  ACTORS,
  NPCS,
  PLACES,
  QUESTS,
  FACTIONS,
  CLOCKS,
  NOTES,
  section("inventory", "item", "Items", "item_id", "inventory.item.upserted", "inventory.item.removed"),
  section("rulings", "ruling", "Rulings", "ruling_id", "ruling.added", "ruling.removed", "ruling.resolved"),
  section("rolls", "roll", "Rolls", "roll_id", "roll.recorded", "roll.removed"),
  section(
    "rules_references",
    "rule reference",
    "Rule references",
    "reference_id",
    "rule.reference.added",
    "rule.reference.removed",
  ),
];

export function sectionOf(eventType: string): Section | undefined {
  return SECTIONS.find(({ eventTypes }) => eventTypes.some((known) => known === eventType));
}
