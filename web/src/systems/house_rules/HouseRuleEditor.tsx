import { FIFTH_EDITION } from "../../api/types";
import { Faults, faultsIn } from "../faults";
import type { SystemInPlay } from "../types";
import { ChangeDialog } from "../../ui/MutationDialog";
import { Field, LongField } from "../../ui/forms/fields";
import { optionsOf, Select } from "../../ui/forms/Select";
import { useUnsaved } from "../../ui/hooks/useFormDraft";
import { EffectFields } from "./EffectFields";
import { changesTo, useChange, type Effect, type HouseRule, type Wording } from "./requests";
import { described, EFFECTS, isFifthEditionOnly, SCOPES } from "./terms";

interface Props {
  campaignId: string;
  inPlay: SystemInPlay;
  /** None for a new one. */
  rule?: HouseRule;
  onClose: () => void;
}

const BLANK: Wording = { scope: "universe", target: "", original: "", override: "" };

/** The form for one house rule. Left unworded, a rule with an effect says what that does. */
export function RuleEditor({ campaignId, inPlay: { adapter_key, system }, rule, onClose }: Props) {
  const what = `house-rule:${campaignId}:${rule?.id ?? "new"}`;
  const [wording, setWording] = useUnsaved(what, rule ? wordingOf(rule) : BLANK);
  const [reached, setReached] = useUnsaved(`${what}:reached`, reachedBy(rule?.effect));
  const { add, edit } = changesTo(campaignId);
  const saving = useChange(campaignId, (body: Wording) => (rule ? edit(rule.id, body) : add(body)));
  const faults = faultsIn(saving.error);

  const isFifthEdition = adapter_key === FIFTH_EDITION;
  const kinds = EFFECTS.filter(
    (it) => isFifthEdition || !it.isFifthEditionOnly || it.start.kind === rule?.effect?.kind,
  );
  const isOnChecks = wording.effect && !isFifthEditionOnly(wording.effect);
  const applies_to = reached.split(",").flatMap((name) => name.trim() || []);
  const effect = wording.effect && { ...wording.effect, ...(isOnChecks && { applies_to }) };
  const unworded = effect ? described(effect) : "";
  const example = (system.skills?.[0] ?? system.attributes?.[0])?.name;

  function change(changes: Partial<Wording>) {
    setWording({ ...wording, ...changes });
    if (saving.isError) saving.reset();
  }

  return (
    <ChangeDialog
      title={rule ? "Edit the house rule" : "A new house rule"}
      verb="Save"
      change={{ ...saving, error: saving.error && new Error(faults.map(({ message }) => message).join(" ")) }}
      body={{ ...wording, effect, override: wording.override.trim() || unworded }}
      onClose={onClose}
    >
      <Field
        label="What it is about"
        hint="Roll cards call it this."
        required
        pattern=".*\S.*"
        value={wording.target}
        onChange={(target) => change({ target })}
      />
      <div className="fields rule-kind">
        <Select
          label="Lasts for"
          value={wording.scope}
          options={optionsOf(SCOPES)}
          onChange={(scope) => change({ scope })}
        />
        <Select
          label="Effect"
          value={effect?.kind ?? ""}
          options={[
            ["", "None: a ruling for the DM"],
            ...kinds.map(({ start, label }) => [start.kind, label] as const),
          ]}
          onChange={(kind) => change({ effect: kinds.find(({ start }) => start.kind === kind)?.start ?? null })}
        />
      </div>
      {wording.effect && (
        <Faults key={wording.effect.kind} value={faults}>
          <EffectFields
            effect={wording.effect}
            system={system}
            isFifthEdition={isFifthEdition}
            onChange={(effect) => change({ effect })}
          />
        </Faults>
      )}
      {isOnChecks && (
        <Field
          label="Only for"
          placeholder="Every check"
          hint={`Skills, attributes or labels, with commas between${example ? `, such as ${example}` : ""}.${
            isFifthEdition ? " “save” and “attack” reach those rolls too." : ""
          }`}
          value={reached}
          onChange={setReached}
        />
      )}
      <LongField
        label="The rule in words"
        rows={2}
        required={!effect}
        placeholder={unworded}
        value={wording.override}
        onChange={(override) => change({ override })}
      />
      <div className="fields">
        <Field label="In place of (optional)" value={wording.original} onChange={(original) => change({ original })} />
        <Field
          label="Why (optional)"
          value={wording.reason ?? ""}
          onChange={(text) => change({ reason: text || null })}
        />
      </div>
    </ChangeDialog>
  );
}

function wordingOf({ scope, target, original, override, reason, effect }: HouseRule): Wording {
  const isUnworded = effect && override === described(effect);
  return { scope, target, original, override: isUnworded ? "" : override, reason, effect };
}

function reachedBy(effect: Effect | null | undefined): string {
  return effect && "applies_to" in effect ? (effect.applies_to ?? []).join(", ") : "";
}
