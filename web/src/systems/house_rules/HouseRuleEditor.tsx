import { FIFTH_EDITION } from "../../api/types";
import { FaultsContext, parseFaults } from "../faults";
import type { SystemInPlay } from "../types";
import { FormDialog } from "../../ui/FormDialog";
import { Field, optionsOf, Select, TextArea } from "../../ui/forms/fields";
import { useFormDraft } from "../../ui/hooks/useFormDraft";
import { EffectFields } from "./EffectFields";
import { houseRuleWrites, useChangeHouseRules, type Effect, type HouseRule, type Wording } from "./requests";
import { describeEffect, EFFECTS, isFifthEditionOnly, SCOPES } from "./terms";

interface Props {
  campaignId: string;
  inPlay: SystemInPlay;
  /** Undefined for a new rule. */
  rule?: HouseRule;
  onClose: () => void;
}

const BLANK: Wording = { scope: "universe", target: "", original: "", override: "" };

/** The form for one house rule. If its text is left blank, a rule with an effect gets a description of the effect. */
export function HouseRuleEditor({ campaignId, inPlay: { adapter_key, system }, rule, onClose }: Props) {
  const what = `house-rule:${campaignId}:${rule?.id ?? "new"}`;
  const [wording, setWording] = useFormDraft(what, rule ? wordingOf(rule) : BLANK);
  const [reached, setReached] = useFormDraft(`${what}:reached`, reachedBy(rule?.effect));
  const { add, edit } = houseRuleWrites(campaignId);
  const saving = useChangeHouseRules(campaignId, (body: Wording) => (rule ? edit(rule.id, body) : add(body)));
  const faults = parseFaults(saving.error);

  const isFifthEdition = adapter_key === FIFTH_EDITION;
  const kinds = EFFECTS.filter(
    (it) => isFifthEdition || !it.isFifthEditionOnly || it.start.kind === rule?.effect?.kind,
  );
  const isOnChecks = wording.effect && !isFifthEditionOnly(wording.effect);
  const applies_to = reached.split(",").flatMap((name) => name.trim() || []);
  const effect = wording.effect && { ...wording.effect, ...(isOnChecks && { applies_to }) };
  const unworded = effect ? describeEffect(effect) : "";
  const example = (system.skills?.[0] ?? system.attributes?.[0])?.name;

  function change(changes: Partial<Wording>) {
    setWording({ ...wording, ...changes });
    if (saving.isError) saving.reset();
  }

  return (
    <FormDialog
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
        <FaultsContext key={wording.effect.kind} value={faults}>
          <EffectFields
            effect={wording.effect}
            system={system}
            isFifthEdition={isFifthEdition}
            onChange={(effect) => change({ effect })}
          />
        </FaultsContext>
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
      <TextArea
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
    </FormDialog>
  );
}

function wordingOf({ scope, target, original, override, reason, effect }: HouseRule): Wording {
  const isUnworded = effect && override === describeEffect(effect);
  return { scope, target, original, override: isUnworded ? "" : override, reason, effect };
}

function reachedBy(effect: Effect | null | undefined): string {
  return effect && "applies_to" in effect ? (effect.applies_to ?? []).join(", ") : "";
}
