import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ensureSession } from "../../api/sessions";
import type { Battlefield, Combatant } from "../../api/types";
import { MonsterSearch } from "../monsters/MonsterSearch";
import { closeDialogOf } from "../../ui/Dialog";
import { Checkbox, NumberField } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { ErrorMessage, LoadingMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { BattleGrid } from "../map/BattleGrid";
import { EMPTY_BATTLEFIELD } from "../map/battlefield";
import { mapModeOf, MapTools, type Tool } from "../map/MapTools";
import { useStartFight } from "../requests";
import type { MonsterGroup, NewEncounter, TableState } from "../types";
import {
  layoutQuery,
  limitToParty,
  pinPositions,
  rememberPlan,
  unpinPositions,
  useEncounterPlan,
} from "./encounterPlan";
import "./EncounterForm.css";

const INITIATIVE = { min: -20, max: 100, placeholder: "Roll" };
const MOST_OF_A_KIND = 20;

interface Props {
  campaignId: string;
  scene: TableState;
  /** Whether the GM may play the monsters, which is then the default. */
  isAtTheTable?: boolean;
}

/** The form that adds groups of monsters, and for a new fight sets everyone's initiative and the map. */
export function EncounterForm({ campaignId, scene, isAtTheTable = false }: Props) {
  const reinforces = scene.fight !== null;
  const [kept, keep] = useEncounterPlan(campaignId, reinforces);
  const party = scene.creatures.filter(({ side, status }) => side === "party" && status !== "dead");
  const plan = limitToParty({ ...kept, by_hand: isAtTheTable && (kept.by_hand ?? true) }, party);
  const { monsters } = plan;
  const lack = party.length === 0 ? "Add someone to the party first." : monsters.length === 0 && "Add a monster first.";
  const { mutateAsync: send } = useStartFight(campaignId);
  // This is all one mutation, since the fight may have replaced the form by the time that the response comes.
  const starting = useMutation({
    async mutationFn(form: HTMLFormElement) {
      if (isAtTheTable) await ensureSession(campaignId);
      const started = await send(
        reinforces ? { monsters, reinforces, by_hand: plan.by_hand, own_dice: plan.own_dice } : plan,
      );
      rememberPlan(campaignId, reinforces, plan, started.last_event_sequence);
      keep(null);
      closeDialogOf(form);
    },
  });
  const isHeld = starting.isPending || lack !== false;
  const change = (changes: Partial<NewEncounter>) => keep({ ...plan, ...changes });

  const groupsOf = (id: string) => monsters.filter(({ monster }) => monster === id);

  /** A second group of one kind starts out hidden if the first is seen, and the other way round. */
  function add(kind: MonsterGroup) {
    const [first] = groupsOf(kind.monster);
    change({ monsters: [...monsters, first ? { ...kind, hidden: !first.hidden } : kind] });
  }

  function typeInitiative(id: string, typed: number | undefined) {
    const others = Object.entries(plan.party_initiative ?? {}).filter(([other]) => other !== id);
    change({ party_initiative: Object.fromEntries(typed === undefined ? others : [...others, [id, typed]]) });
  }

  return (
    <Form isBusy={isHeld} onSubmit={starting.mutate}>
      <MonsterSearch
        taken={monsters
          .map(({ monster }) => monster)
          .filter((monster) => !isAtTheTable || groupsOf(monster).length > 1)}
        onAdd={add}
      />
      {monsters.map((kind, place) => (
        <Group
          key={`${kind.monster} ${place} of ${monsters.length}`}
          kind={kind}
          isSecond={groupsOf(kind.monster)[1] === kind}
          mayHide={isAtTheTable}
          maySurprise={!reinforces}
          onChange={(changes) => change({ monsters: monsters.with(place, { ...kind, ...changes }) })}
          onRemove={() => change({ monsters: monsters.toSpliced(place, 1) })}
        />
      ))}
      {!lack && !reinforces && (
        <>
          <MapEditor campaignId={campaignId} plan={plan} party={party} onChange={keep} />
          <fieldset className="field-group">
            <legend>The party’s initiative</legend>
            <div className="field-grid">
              {party.map(({ id, name }) => (
                <NumberField
                  key={id}
                  label={name}
                  {...INITIATIVE}
                  initial={plan.party_initiative?.[id]}
                  onChange={(typed) => typeInitiative(id, typed)}
                />
              ))}
            </div>
            <Checkbox
              label="The party is surprised"
              checked={plan.party_surprised ?? false}
              onChange={(party_surprised) => change({ party_surprised })}
            />
          </fieldset>
        </>
      )}
      {!lack && isAtTheTable && (
        <Checkbox
          label="I play the monsters"
          detail="Their numbers and dice stay behind your screen. Otherwise the built-in tactics play them, in the open."
          checked={plan.by_hand ?? true}
          onChange={(by_hand) => change({ by_hand })}
        />
      )}
      {!lack && plan.by_hand && (
        <Checkbox
          label="I roll their dice"
          detail="Each of their rolls waits for you to type in its faces."
          checked={plan.own_dice ?? false}
          onChange={(own_dice) => change({ own_dice })}
        />
      )}
      {starting.error && <ErrorMessage message={starting.error.message} />}
      <Submit label={reinforces ? "Bring them in" : "Start the fight"} isBusy={isHeld}>
        <small>{lack || "Initiative that is left blank is rolled."}</small>
      </Submit>
    </Form>
  );
}

interface GroupProps {
  kind: MonsterGroup;
  /** Whether an earlier group is of the same kind. */
  isSecond: boolean;
  mayHide: boolean;
  maySurprise: boolean;
  onChange: (changes: Partial<MonsterGroup>) => void;
  onRemove: () => void;
}

function Group({ kind, isSecond, mayHide, maySurprise, onChange, onRemove }: GroupProps) {
  const name = `${kind.name ?? kind.monster}${isSecond ? ", second group" : ""}`;

  function recount(typed = 1) {
    const count = Math.max(1, Math.min(MOST_OF_A_KIND, Math.floor(typed)));
    onChange({ count, at: kind.at?.slice(0, count) });
  }

  return (
    <div className="card monster-group" role="group" aria-label={name}>
      <strong>{name}</strong>
      <NumberField
        label="How many"
        required
        min={1}
        max={MOST_OF_A_KIND}
        initial={kind.count ?? 1}
        onChange={recount}
      />
      <NumberField
        label="Initiative"
        {...INITIATIVE}
        initial={kind.initiative}
        onChange={(initiative) => onChange({ initiative })}
      />
      <div>
        {mayHide && (
          <Checkbox label="Hidden" checked={kind.hidden ?? false} onChange={(hidden) => onChange({ hidden })} />
        )}
        {maySurprise && (
          <Checkbox
            label="Surprised"
            checked={kind.surprised ?? false}
            onChange={(surprised) => onChange({ surprised })}
          />
        )}
        <Checkbox
          label="On the party’s side"
          checked={kind.side === "party"}
          onChange={(isAlly) => onChange({ side: isAlly ? "party" : "foes" })}
        />
      </div>
      <button type="button" className="plain" {...singleClick(onRemove)}>
        Remove
      </button>
    </div>
  );
}

interface MapProps {
  campaignId: string;
  plan: NewEncounter;
  party: Combatant[];
  onChange: (plan: NewEncounter) => void;
}

function MapEditor({ campaignId, plan, party, onChange }: MapProps) {
  const [tool, setTool] = useState<Tool>("tokens");
  const [selectedId, select] = useState<string>();
  const monsters = plan.monsters.map((kind) => ({ ...kind, initiative: null }));
  const layout = useQuery(layoutQuery(campaignId, { ...plan, monsters, party_initiative: {} }));
  const size = plan.ground?.size ?? layout.data?.battlefield.size ?? EMPTY_BATTLEFIELD.size;
  const ground: Battlefield = { ...EMPTY_BATTLEFIELD, ...plan.ground, size };
  const creatures = layout.data?.creatures ?? [];
  const onGround = (next: Battlefield) => onChange({ ...plan, ground: next });
  const use = mapModeOf({
    ...{ ground, creatures, tool, selectedId, onGround },
    onSelect: ({ id }) => select(id),
    onPlace({ id }, at) {
      const moved = creatures.map((each) => (each.id === id ? { ...each, at } : each));
      if (!layout.isPlaceholderData) onChange({ ...pinPositions(plan, moved, party.length), ground });
    },
  });

  return (
    <fieldset className="field-group">
      <legend>The map</legend>
      <Checkbox
        label="No grid"
        detail="Everyone is in reach of everyone, and distances are yours to rule on."
        checked={!ground.has_grid}
        onChange={(isBare) => onChange({ ...unpinPositions(plan), ground: { ...ground, has_grid: !isBare } })}
      />
      <MapTools {...{ campaignId, ground, tool, onGround }} takesShape onTool={setTool} />
      {layout.error && (
        <ErrorMessage message={layout.error.message}>
          <button type="button" onClick={() => onChange(unpinPositions(plan))}>
            Line everyone up again
          </button>
        </ErrorMessage>
      )}
      {ground.has_grid && layout.isPending && <LoadingMessage>Laying out the map</LoadingMessage>}
      {ground.has_grid && !layout.isPending && (
        <div aria-busy={layout.isPlaceholderData}>
          <BattleGrid label="The map" ground={ground} creatures={creatures} selectedId={selectedId} {...use} />
        </div>
      )}
    </fieldset>
  );
}
