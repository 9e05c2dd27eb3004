import type { Schemas } from "../api/types";

export type Ability = Schemas["AbilityLine"]["id"];
export type AttackLine = Schemas["AttackLine"];
export type Blueprint = Required<Schemas["Blueprint-Input"]>;
export type BlueprintPreview = Schemas["BlueprintPreview"];
export type CatalogEntry = Schemas["CatalogEntry"];
export type Character = Schemas["Character"];
export type CharacterOptions = Schemas["CharacterOptions"];
export type CharacterSummary = Schemas["CharacterSummary"];
export type Choice = Schemas["Choice"];
export type ClassOption = Schemas["ClassOption"];
export type Draft = Schemas["CharacterDraft"];
export type Fault = Schemas["Fault"];
export type GearLine = Schemas["GearLine"];
export type Homebrew = Schemas["Homebrew-Input"];
export type LevelChoices = Schemas["LevelChoices"];
export type LevelUpRequest = Schemas["LevelUpRequest"];
export type Option = Pick<Schemas["Option"], "id" | "name" | "text"> & Partial<Schemas["Option"]>;
export type Overrides = Schemas["Overrides-Output"];
export type PoolLine = Schemas["PoolLine"];
export type Preparation = Schemas["Preparation"];
export type Recruit = Schemas["Recruit"];
export type Sheet = Schemas["SheetView"];
export type Stat = Schemas["Stat"];

/** The ids of the options picked, by each choice's key. */
export type Picks = Record<string, string[]>;

/** Identifies a campaign's hero, or with no campaign one of the user's own characters. */
export type CharacterRef = Pick<Character, "id" | "campaign_id">;

/** The body of one of the requests that change a character. */
export type Request<Name extends keyof Schemas> = Schemas[Name];
