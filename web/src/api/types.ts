import type { components } from "./schema.gen";

export type Schemas = components["schemas"];

/** The adapter key of D&D 5e, which has heroes, fights and rests. Every other game system has simple sheets. */
export const FIFTH_EDITION = "dnd5e_srd";

// The API's shapes under short names. The server documents them.
export type Authority = Schemas["AuthoritySettings"];
export type Battlefield = Schemas["Battlefield"];
export type Campaign = Schemas["Campaign"];
export type Change = Schemas["Change"];
export type ChangeCard = Schemas["ChangeCard"];
export type Combatant = Schemas["Combatant"];
export type Die = Schemas["Die"];
export type Failure = Schemas["Failure"];
export type Ruling = Schemas["Ruling"];
export type Fight = Schemas["Fight"];
export type GameTime = Schemas["GameTime"];
export type Intent = Turn["intent"];
export type Listing = Schemas["Listing"];
export type LoggedEvent = Schemas["LoggedEvent"];
export type Memory = Schemas["Memory"];
export type MemoryOperation = Schemas["MemoryOperation"];
export type ModelCall = Schemas["ModelCall"];
export type ModelChoice = Schemas["ModelChoice"];
export type ModelSettings = Schemas["ModelSettings"];
export type ClientConfiguration = Schemas["ClientConfiguration"];
export type Move = NonNullable<TurnRequest["move"]>;
export type NewEvent = Schemas["NewEvent"];
export type OfferedAction = Schemas["OfferedAction"];
export type Problem = Schemas["Problem"];
export type Proposal = Schemas["Proposal"];
export type ProposalPage = Schemas["ProposalPage"];
export type Question = Schemas["Question"];
export type RollCard = Schemas["RollCard"];
export type Scene = Schemas["Scene"];
export type Scope = Schemas["Identity"]["scopes"][number];
export type Snapshot = Schemas["Snapshot"];
export type SourceRef = Schemas["SourceRef"];
export type ToolCall = Schemas["ToolCall"];
export type Turn = Schemas["AuditedTurn"];
export type TurnRequest = Schemas["TurnRequest"];
export type Usage = Schemas["Usage"];

/** A change that an undo, an edit or a redo cannot keep. */
export interface LaterChange {
  sequence: number;
  what: string;
  why: string;
}
