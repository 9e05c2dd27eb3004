import { useState } from "react";
import { DAMAGE_TYPES, idOptions, toggleItem } from "../terms";
import { Field, NumberField, optionsOf, Select, TextArea } from "../../ui/forms/fields";
import { rowKey, singleClick } from "../../ui/singleClick";
import { JsonField } from "./JsonField";
import type { EditorProps } from "./MonsterEditor";
import { OTHER_DAMAGE, syncOtherDamage, type Damage, type OtherDamage } from "./statBlockMath";
import type { Attack } from "./requests";

const NEW_ATTACK: Attack = { name: "Slam", bonus: 3, reach: 5, damage: [{ dice: "1d6+1", type: "bludgeoning" }] };

/** The fields for a monster's attacks. Removing an attack also removes it from Multiattack. */
export function AttackFields({ block: { attacks = {}, multiattack = [] }, change }: EditorProps) {
  function add() {
    let number = 1;
    while (`attack-${number}` in attacks) number++;
    change({ attacks: { ...attacks, [`attack-${number}`]: NEW_ATTACK } });
  }

  function remove(id: string) {
    change({
      attacks: Object.fromEntries(Object.entries(attacks).filter(([other]) => other !== id)),
      multiattack: multiattack.map((routine) => toggleItem(routine, id, false)).filter((routine) => routine.length > 0),
    });
  }

  return (
    <>
      <h2>Attacks</h2>
      {Object.entries(attacks).map(([id, attack]) => (
        <OneAttack
          key={id}
          id={id}
          attack={attack}
          onChange={(changed) => change({ attacks: { ...attacks, [id]: changed } })}
          onRemove={() => remove(id)}
        />
      ))}
      <div>
        <button type="button" className="chip" onClick={add}>
          Add an attack
        </button>
      </div>
    </>
  );
}

interface Props {
  id: string;
  attack: Attack;
  onChange: (attack: Attack) => void;
  onRemove: () => void;
}

function OneAttack({ id, attack, onChange, onRemove }: Props) {
  const { name, text, bonus, reach, range, damage = [], ...rest } = attack;
  const { ranged_damage, two_handed_damage, half_strength_damage, ...riders } = rest;
  const others = { ranged_damage, two_handed_damage, half_strength_damage };
  const cases = optionsOf(OTHER_DAMAGE).filter(([field]) => others[field]?.length);
  const [setByHand, markSetByHand] = useState<OtherDamage[]>([]);
  const change = (changes: Partial<Attack>) => onChange({ ...attack, ...changes });

  /** Ranged, two-handed and other variant damage follows the usual damage, until it has been edited itself. */
  function changeDamage(edited: Damage) {
    const following = cases.filter(([field]) => !setByHand.includes(field));
    const changes = following.map(([field]) => [field, syncOtherDamage(others[field] ?? [], damage, edited)] as const);
    change({ damage: edited, ...Object.fromEntries(changes) });
  }

  function changeOther(field: OtherDamage, edited: Damage) {
    markSetByHand([...setByHand, field]);
    change({ [field]: edited.length > 0 ? edited : null });
  }

  return (
    <div className="card" role="group" aria-label={`Attack: ${name}`}>
      <Field
        label="Attack name"
        hint={`Features refer to it as ${id}.`}
        required
        value={name}
        onChange={(typed) => change({ name: typed })}
      />
      <div className="field-grid amounts">
        <NumberField label="To hit" required initial={bonus} onChange={(typed) => change({ bonus: typed })} />
        <NumberField label="Reach" min={0} initial={reach} onChange={(typed) => change({ reach: typed })} />
        <NumberField
          label="Range"
          min={1}
          initial={range?.normal}
          onChange={(normal) => change({ range: normal ? { normal, long: range?.long ?? 0 } : null })}
        />
        {range && (
          <NumberField
            label="Long range"
            required
            min={range.normal}
            initial={range.long || undefined}
            onChange={(long = 0) => change({ range: { ...range, long } })}
          />
        )}
      </div>
      <DamageFields damage={damage} onChange={changeDamage} />
      {cases.map(([field, when]) => (
        <DamageFields key={field} when={when} damage={others[field] ?? []} onChange={(it) => changeOther(field, it)} />
      ))}
      <details>
        <summary>Description and riders</summary>
        <div className="stack">
          <TextArea label="Description" value={text ?? ""} onChange={(typed) => change({ text: typed })} />
          <JsonField
            label="Riders, as JSON"
            initial={{ hit: [], ...riders }}
            onChange={(typed) => onChange({ ...others, ...typed, name, text, bonus, reach, range, damage })}
          />
          <small>
            To knock prone: <code>{'"hit": [{"save": "str", "dc": 11, "fail": [{"condition": "prone"}]}]'}</code>
          </small>
        </div>
      </details>
      <div className="row">
        <button type="button" className="chip" onClick={() => changeDamage([...damage, { dice: "1d6", type: "fire" }])}>
          Add damage
        </button>
        <button type="button" className="chip" {...singleClick(onRemove)}>
          Remove this attack
        </button>
      </div>
    </div>
  );
}

interface DamageFieldsProps {
  damage: Damage;
  when?: string;
  onChange: (damage: Damage) => void;
}

/** The fields for an attack's usual damage, or for the variant that `when` names. */
function DamageFields({ damage, when, onChange }: DamageFieldsProps) {
  return damage.map((part, index) => {
    const revise = (changes: Partial<typeof part>) => onChange(damage.with(index, { ...part, ...changes }));
    return (
      <div key={rowKey(damage, index)} className="removable">
        <Field
          label={when ? `Dice ${when}` : "Damage dice"}
          required
          value={part.dice}
          onChange={(dice) => revise({ dice })}
        />
        <Select
          label={when ? `Type ${when}` : "Damage type"}
          value={part.type}
          options={idOptions(DAMAGE_TYPES)}
          onChange={(type) => revise({ type })}
        />
        <button
          type="button"
          className="plain"
          aria-label={`Remove ${part.type} damage ${when ?? ""}`.trim()}
          {...singleClick(() => onChange(damage.toSpliced(index, 1)))}
        >
          Remove
        </button>
      </div>
    );
  });
}
