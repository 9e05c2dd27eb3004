import { useRef, useState, type SubmitEvent } from "react";
import type { Combatant, Fight, Move } from "../../api/types";
import { KeyButton } from "../hotkeys";
import { CreatureDetails } from "../CreatureDetails";
import { CONDITIONS, DAMAGE_TYPES, idOptions } from "../terms";
import type { Condition, DamageType, MoveProps } from "../types";
import { Field, Select } from "../../ui/forms/fields";
import { formatModifier } from "../../ui/format";
import { singleClick } from "../../ui/singleClick";

interface Props extends Pick<MoveProps, "canSend" | "onMake"> {
  target: Combatant;
  fight: Fight | null;
}

/** Shows one creature, with the controls that a GM uses most often on it. */
export function CreatureControls(props: Props) {
  const { target, fight, canSend, onMake } = props;
  const { id, name, is_hidden, status } = target;
  const press = (move: Move) => singleClick(() => onMake(move, name), canSend);
  const saves = Object.entries(target.saves).map(
    ([ability, bonus]) => `${ability.toUpperCase()}\u00a0${formatModifier(bonus)}`,
  );

  return (
    <section aria-label={`Rulings on ${name}`} className="rulings">
      <CreatureDetails creature={target} />
      <small>
        Speed {target.speed}. Saves {saves.join(", ")}
      </small>
      {status === "dead" ? (
        <button {...press({ do: "correct", target: id, hp: 1 })}>Bring back with 1 hit point</button>
      ) : (
        <>
          <DamageControls {...props} />
          <Conditions {...props} />
        </>
      )}
      <div className="in-a-line">
        {fight && target.at && <Initiative key={fight.initiative[id]} {...props} now={fight.initiative[id] ?? 0} />}
        {fight && !target.is_character && (
          <button {...press({ do: "conceal", target: id, hidden: !is_hidden })}>
            {is_hidden ? "Reveal" : "Hide from players"}
          </button>
        )}
      </div>
    </section>
  );
}

function DamageControls({ target: { id: target, name }, canSend, onMake }: Props) {
  const [typed, setTyped] = useState("");
  const [type, setType] = useState<DamageType | "">("");
  const field = useRef<HTMLInputElement>(null);
  const amount = Number(typed);

  function make(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!canSend) return;
    const isHealing = event.nativeEvent.submitter?.dataset.heals !== undefined;
    onMake(isHealing ? { do: "heal", target, amount } : { do: "damage", target, amount, type: type || null }, name);
    setTyped("");
    // The hotkeys work again once the field is left.
    field.current?.blur();
  }

  return (
    <form className="in-a-line harm" onSubmit={make}>
      <Field
        ref={field}
        label="Hit points"
        type="number"
        inputMode="numeric"
        required
        min={1}
        max={100_000}
        value={typed}
        onChange={setTyped}
      />
      <Select label="Of type" value={type} options={[["", "Plain"], ...idOptions(DAMAGE_TYPES)]} onChange={setType} />
      <button aria-disabled={!canSend}>Damage</button>
      <button data-heals aria-disabled={!canSend}>
        Heal
      </button>
      <KeyButton
        hotkey="H"
        className="plain by-key"
        aria-label="Type an amount"
        tabIndex={-1}
        onPress={() => field.current?.focus()}
      />
    </form>
  );
}

function Conditions({ target: { id: target, name, conditions }, canSend, onMake }: Props) {
  const [condition, setCondition] = useState<Condition>("poisoned");
  const [rounds, setRounds] = useState("");
  const isTimed = condition !== "prone" && condition !== "exhaustion";
  const add = () =>
    canSend &&
    onMake({ do: "condition", target, condition, present: true, rounds: (isTimed && Number(rounds)) || null }, name);

  return (
    <>
      <form className="in-a-line" onSubmit={submitHandler(add)}>
        <Select label="Condition" value={condition} options={idOptions(CONDITIONS)} onChange={setCondition} />
        <Field
          label="Rounds"
          type="number"
          placeholder="No end"
          min={1}
          max={100_000}
          disabled={!isTimed}
          value={isTimed ? rounds : ""}
          onChange={setRounds}
        />
        <button aria-disabled={!canSend} aria-label="Add the condition">
          Add
        </button>
      </form>
      {conditions.length > 0 && (
        <div className="row">
          {CONDITIONS.filter((each) => conditions.includes(each)).map((each) => (
            <button
              key={each}
              className="chip"
              {...singleClick(
                () => onMake({ do: "condition", target, condition: each, present: false }, name),
                canSend,
              )}
            >
              End {each}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function Initiative({ target, now, canSend, onMake }: Props & { now: number }) {
  const [typed, setTyped] = useState(String(now));
  const set = () => canSend && onMake({ do: "initiative", target: target.id, initiative: Number(typed) }, target.name);
  return (
    <form className="in-a-line" onSubmit={submitHandler(set)}>
      <Field label="Initiative" type="number" required min={-20} max={100} value={typed} onChange={setTyped} />
      <button aria-disabled={!canSend} aria-label="Set initiative">
        Set
      </button>
    </form>
  );
}

function submitHandler(act: () => unknown) {
  return (event: SubmitEvent) => {
    event.preventDefault();
    act();
  };
}
