import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { addresses } from "../../app/routes";
import { campaignQuery } from "../../api/queries";
import { useScope } from "../../api/useScope";
import { campaignsQuery } from "../../api/queries";
import { ChangeDialog } from "../../ui/MutationDialog";
import { Dialog } from "../../ui/Dialog";
import { Check, Field, Options } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { moment } from "../../ui/format";
import { Loaded } from "../../ui/Loaded";
import { Trouble } from "../../ui/messages";
import { pressedOnce } from "../../ui/singleClick";
import { numbered, Select } from "../../ui/forms/Select";
import { Prepared } from "../choices/Choices";
import { preparationQuery } from "../queries";
import type { Character } from "../types";
import { inCopper, span } from "../format";
import { changes, recruit, useArrival, useChange } from "../mutations";

const WORST_EXHAUSTION = 6;

interface Props {
  character: Character;
  onClose: () => void;
}

/** A rest for the whole party, on which this hero may spend Hit Dice. */
export function Rest({ character, onClose }: Props) {
  const { id, sheet, campaign_id } = character;
  const [length, setLength] = useState<"short" | "long">("short");
  const [asked, setDice] = useState(0);
  const resting = useChange(character, changes.rest);
  const left = sheet.pools.find((pool) => pool.id === "hit-dice")?.left ?? 0;
  const dice = Math.min(asked, left);
  const isSolo = useQuery({ ...campaignQuery(campaign_id ?? ""), enabled: campaign_id !== null }).data?.solo;
  const onlyAsks = !useScope("rpg.sessions.manage") && isSolo === false;

  return (
    <Dialog title="Rest" onClose={onClose}>
      <Form
        isBusy={resting.isPending}
        onSubmit={() => resting.mutate({ length, hit_dice: length === "short" ? { [id]: dice } : {} })}
      >
        <Options
          legend="The whole party takes"
          options={[
            { value: "short", label: "A short rest", detail: "An hour. Hit Dice heal, and some features come back." },
            {
              value: "long",
              label: "A long rest",
              detail: "Eight hours. Hit points, slots and half of the Hit Dice come back.",
            },
          ]}
          chosen={length}
          onChange={setLength}
        />
        {length === "short" && (
          <Select
            label={`Hit Dice to spend (d${sheet.hit_die})`}
            value={dice}
            options={numbered(span(0, left))}
            onChange={setDice}
          />
        )}
        {resting.error && <Trouble message={resting.error.message} />}
        <Submit label={onlyAsks ? "Ask the game master" : "Rest"} isBusy={resting.isPending}>
          <span className="soft">{`${character.name} has ${sheet.hp} of ${sheet.max_hp.value} hit points.`}</span>
        </Submit>
        <div role="status">
          {resting.data?.lines.map((line, place) => (
            <p key={place}>{line}</p>
          ))}
          {resting.data?.question && campaign_id && (
            <p>
              {resting.data.question} <Link href={addresses.campaign(campaign_id)}>Answer at the table</Link>
            </p>
          )}
        </div>
      </Form>
    </Dialog>
  );
}

/** Another list of prepared spells. */
export function Prepare({ character, onClose }: Props) {
  const read = useQuery(preparationQuery(character));
  const [chosen, setChosen] = useState<string[]>();
  const prepared = chosen ?? read.data?.preparation?.prepared;
  return (
    <ChangeDialog
      title="Prepare spells"
      verb="Prepare these"
      change={useChange(character, changes.outfit)}
      body={{ prepared }}
      onClose={onClose}
    >
      <Loaded query={read} waiting="Opening the book">
        {({ preparation }) =>
          preparation && <Prepared preparation={preparation} prepared={prepared ?? []} onChange={setChosen} />
        }
      </Loaded>
    </ChangeDialog>
  );
}

/** Experience, a milestone, coins and exhaustion, from the game master. */
export function Award({ character, onClose }: Props) {
  const [xp, setXp] = useState("");
  const [gold, setGold] = useState("");
  const [milestone, setMilestone] = useState(false);
  const [exhaustion, setExhaustion] = useState(character.sheet.exhaustion);
  const [reason, setReason] = useState("");
  const body = {
    xp: Number(xp),
    copper: inCopper(gold),
    milestone,
    exhaustion: exhaustion - character.sheet.exhaustion,
    reason,
  };
  return (
    <ChangeDialog
      title={`Award ${character.name}`}
      verb="Award"
      change={useChange(character, changes.grant)}
      body={body}
      onClose={onClose}
    >
      <div className="field-row">
        <Field label="Experience" type="number" value={xp} onChange={setXp} />
        <Field label="Gold" type="number" step={0.01} value={gold} onChange={setGold} />
        {character.campaign_id && (
          <Select
            label="Exhaustion"
            value={exhaustion}
            options={numbered(span(0, WORST_EXHAUSTION))}
            onChange={setExhaustion}
          />
        )}
      </div>
      <small>A number below zero takes away. Items are given under Gear.</small>
      <Check
        label="A milestone"
        detail="Earns one level, whatever their experience."
        checked={milestone}
        onChange={setMilestone}
      />
      <Field label="Reason (optional)" maxLength={200} value={reason} onChange={setReason} />
    </ChangeDialog>
  );
}

/** The campaigns that one of the user's own characters could join. */
export function Join({ character, onClose }: Props) {
  const joining = useArrival((campaignId: string) => recruit(campaignId, { character_id: character.id }));
  return (
    <Dialog title="Bring into a campaign" onClose={onClose}>
      <div className="stack">
        <p className="soft">The campaign keeps its own copy of {character.name}, and this one stays as it is.</p>
        <Loaded query={useQuery(campaignsQuery)} waiting="Fetching your campaigns">
          {({ items }) => (
            <ul className="tiles">
              {items.map(({ id, title, updated_at }) => (
                <li key={id}>
                  <button className="tile" {...pressedOnce(() => joining.mutate(id), !joining.isPending)}>
                    <strong>{title}</strong> <small>Last played {moment(updated_at)}</small>
                  </button>
                </li>
              ))}
            </ul>
          )}
        </Loaded>
        {joining.error && <Trouble message={joining.error.message} />}
        <Link href={addresses.home}>Begin a new campaign</Link>
      </div>
    </Dialog>
  );
}
