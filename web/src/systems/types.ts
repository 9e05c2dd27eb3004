import type { Schemas } from "../api/types";

export type Attribute = Schemas["Attribute"];
export type Band = Schemas["Band"];
export type Definition = Schemas["Definition-Input"];
export type GameSystem = Schemas["GameSystem"];
export type Mechanic = Schemas["Mechanic"];
export type Resolution = Schemas["Resolution"];
export type SheetForm = Schemas["SheetForm"];
export type SimpleSheet = Schemas["SimpleSheet"];
export type SystemInPlay = Schemas["SystemInPlay"];
export type TestRollResult = Schemas["Tried"];

/** The options that any check takes, apart from who rolls it. */
export interface CheckOptions {
  modifier?: number;
  target?: number;
  advantage?: "advantage" | "disadvantage" | "normal";
}
