import type { Combatant, Move, Scene, Schemas, TurnRequest } from "../api/types";

export type AttackChoice = Schemas["AttackChoice"];
export type Check = Schemas["Check"];
export type Choices = Schemas["Choices"];
export type Condition = Schemas["SetCondition"]["condition"];
export type Correction = Schemas["Correct"];
export type DamageType = NonNullable<Schemas["Hurt"]["type"]>;
export type VeiledFoe = Schemas["Figure"];
export type LogLine = Schemas["Happening"];
export type LiveTable = Schemas["LiveTable"];
export type TargetPreview = Schemas["Mark"];
export type MonsterGroup = Schemas["Monsters"];
export type NewEncounter = Schemas["NewEncounter"];
export type PowerChoice = Schemas["PowerChoice"];
export type Preferences = Schemas["PreferencesRequest"];
export type HitChance = Schemas["Prospect"];

/** A column and a row. */
export type Square = [number, number];

/** A creature with its numbers, or a veiled foe, whose numbers the GM keeps secret. */
export type Creature = Combatant | VeiledFoe;

/** The part of a scene or a live table that moves are made on. */
export type TableState = Pick<Scene, "creatures" | "fight" | "question" | "actions">;

/** Sends an offered action, a move or an answer. `label` is shown in its place until its outcome is known. */
export type Send = (request: TurnRequest, label: string) => void;

export interface MoveProps {
  campaignId: string;
  scene: TableState;
  canSend: boolean;
  onMake: (move: Move, label: string) => void;
}
