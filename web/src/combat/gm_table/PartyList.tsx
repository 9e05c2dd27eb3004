import { useRef, useState } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import type { Combatant } from "../../api/types";
import { ABILITIES } from "../../characters/format";
import { formatHealth } from "../creatures";
import { Token } from "../../play/scene/Token";
import { closeDialogOf, Dialog } from "../../ui/Dialog";
import { Field, NumberField } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { ErrorMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { useFormDraft } from "../../ui/hooks/useFormDraft";
import { ErrorToast } from "./LiveTablePage";
import { useRemovePaperHero, useRest, useSavePaperHero, type PaperHero } from "./requests";

const ARMOUR = { label: "Armour class", required: true, min: 0, max: 100 };
const HIT_POINTS = { label: "Most hit points", required: true, min: 1, max: 100_000 };
const EMPTY_HERO = { name: "", armour: "", hitPoints: "" };

interface Props {
  campaignId: string;
  party: Combatant[];
  selectedId: string | undefined;
  onSelect: (id: string) => void;
}

export function PartyList({ campaignId, party, selectedId, onSelect }: Props) {
  const resting = useRest(campaignId);
  const rest = (length: "short" | "long") => (
    <button className="chip" {...singleClick(() => resting.mutate(length), !resting.isPending)}>
      Take a {length} rest
    </button>
  );

  return (
    <section className="stack" aria-label="The party">
      <div className="row heading">
        <h2>The party</h2>
        {party.length > 0 && rest("short")}
        {party.length > 0 && rest("long")}
      </div>
      {party.length > 0 && (
        <ul className="seats">
          {party.map((hero) => (
            <li key={hero.id}>
              <button aria-pressed={hero.id === selectedId} onClick={() => onSelect(hero.id)}>
                <Token creature={hero} />
                <strong>{hero.name}</strong>
                <small>{[formatHealth(hero), `AC\u00a0${hero.armor_class}`, ...hero.conditions].join(", ")}</small>
              </button>
            </li>
          ))}
        </ul>
      )}
      <PaperHeroForm campaignId={campaignId} />
      <small>
        That is all it takes for a player whose sheet is on paper. A{" "}
        <Link href={routes.heroes(campaignId)}>hero with a whole sheet</Link> gets attacks and spells that the engine
        rolls.
      </small>
      <ErrorToast of={resting} />
    </section>
  );
}

/** Adds a hero on paper, by name, armour class and hit points alone. It then clears, ready for the next hero. */
export function PaperHeroForm({ campaignId }: { campaignId: string }) {
  const seating = useSavePaperHero(campaignId);
  const [typed, keep] = useFormDraft(`newcomer:${campaignId}`, EMPTY_HERO);
  const first = useRef<HTMLInputElement>(null);

  function seat() {
    const hero = { name: typed.name, armor_class: Number(typed.armour), hit_points: Number(typed.hitPoints) };
    const onSuccess = () => {
      keep(EMPTY_HERO);
      first.current?.focus();
    };
    seating.mutate(hero, { onSuccess });
  }

  return (
    <Form asksBeforeLeaving isBusy={seating.isPending} onSubmit={seat}>
      <div className="in-a-line newcomer">
        <Field
          ref={first}
          label="Name"
          required
          maxLength={200}
          autoComplete="off"
          value={typed.name}
          onChange={(name) => keep({ ...typed, name })}
        />
        <Field {...ARMOUR} type="number" value={typed.armour} onChange={(armour) => keep({ ...typed, armour })} />
        <Field
          {...HIT_POINTS}
          type="number"
          value={typed.hitPoints}
          onChange={(hitPoints) => keep({ ...typed, hitPoints })}
        />
        <button aria-disabled={seating.isPending}>Add to the party</button>
      </div>
      {seating.error && <ErrorMessage message={seating.error.message} />}
    </Form>
  );
}

interface PaperSheetProps {
  campaignId: string;
  hero: Combatant;
  onClose: () => void;
}

/** Edits the name and the numbers of a hero on paper, or removes them from the party. */
export function PaperSheet({ campaignId, hero, onClose }: PaperSheetProps) {
  const { id, name, armor_class, max_hp, speed, saves } = hero;
  const [numbers, setNumbers] = useState<PaperHero>({ name, armor_class, hit_points: max_hp, speed, saves });
  const [seating, unseating] = [useSavePaperHero(campaignId, id), useRemovePaperHero(campaignId)];
  const change = (changes: Partial<PaperHero>) => setNumbers({ ...numbers, ...changes });
  const error = seating.error ?? unseating.error;

  return (
    <Dialog title={name} onClose={onClose}>
      <Form
        isBusy={seating.isPending}
        onSubmit={(form) => seating.mutate(numbers, { onSuccess: () => closeDialogOf(form) })}
      >
        <Field
          label="Name"
          required
          maxLength={200}
          value={numbers.name}
          onChange={(typed) => change({ name: typed })}
        />
        <div className="field-grid">
          <NumberField
            {...ARMOUR}
            initial={armor_class}
            onChange={(typed = armor_class) => change({ armor_class: typed })}
          />
          <NumberField {...HIT_POINTS} initial={max_hp} onChange={(typed = max_hp) => change({ hit_points: typed })} />
          <NumberField
            label="Speed"
            required
            min={0}
            max={500}
            step={5}
            initial={speed}
            onChange={(typed) => change({ speed: typed })}
          />
        </div>
        <fieldset className="field-group">
          <legend>Saving throws, for when a monster calls for one</legend>
          <div className="field-grid">
            {ABILITIES.map((ability) => (
              <NumberField
                key={ability}
                label={ability.toUpperCase()}
                min={-10}
                max={30}
                initial={saves[ability]}
                onChange={(typed = 0) => change({ saves: { ...numbers.saves, [ability]: typed } })}
              />
            ))}
          </div>
        </fieldset>
        {error && <ErrorMessage message={error.message} />}
        <Submit label="Save" isBusy={seating.isPending}>
          <button type="button" className="plain" {...singleClick(() => unseating.mutate(id), !unseating.isPending)}>
            Take out of the party
          </button>
        </Submit>
      </Form>
    </Dialog>
  );
}
