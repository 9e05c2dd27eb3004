import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { routes } from "../../app/routes";
import { campaignQuery } from "../../api/queries";
import { useScope } from "../../api/useScope";
import { campaignsQuery } from "../../api/queries";
import { FormDialog } from "../../ui/FormDialog";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Field, numberOptions, RadioGroup, Select } from "../../ui/forms/fields";
import { Form, Submit } from "../../ui/forms/Form";
import { formatTimestamp } from "../../ui/format";
import { QueryResult } from "../../ui/Loaded";
import { ErrorMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { PreparedSpells } from "../choices/Choices";
import { preparationQuery } from "../queries";
import type { Character } from "../types";
import { goldToCopper, inclusiveRange } from "../format";
import { changes, recruit, useChangeCharacter, useCreateCharacter } from "../mutations";

const WORST_EXHAUSTION = 6;

interface Props {
  character: Character;
  onClose: () => void;
}

/** The dialog for a rest of the whole party, on which this hero may spend Hit Dice. */
export function RestDialog({ character, onClose }: Props) {
  const { id, sheet, campaign_id } = character;
  const [length, setLength] = useState<"short" | "long">("short");
  const [asked, setDice] = useState(0);
  const resting = useChangeCharacter(character, changes.rest);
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
        <RadioGroup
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
            options={numberOptions(inclusiveRange(0, left))}
            onChange={setDice}
          />
        )}
        {resting.error && <ErrorMessage message={resting.error.message} />}
        <Submit label={onlyAsks ? "Ask the game master" : "Rest"} isBusy={resting.isPending}>
          <span className="soft">{`${character.name} has ${sheet.hp} of ${sheet.max_hp.value} hit points.`}</span>
        </Submit>
        <div role="status">
          {resting.data?.lines.map((line, place) => (
            <p key={place}>{line}</p>
          ))}
          {resting.data?.question && campaign_id && (
            <p>
              {resting.data.question} <Link href={routes.campaign(campaign_id)}>Answer at the table</Link>
            </p>
          )}
        </div>
      </Form>
    </Dialog>
  );
}

export function PrepareSpellsDialog({ character, onClose }: Props) {
  const read = useQuery(preparationQuery(character));
  const [chosen, setChosen] = useState<string[]>();
  const prepared = chosen ?? read.data?.preparation?.prepared;
  return (
    <FormDialog
      title="Prepare spells"
      verb="Prepare these"
      change={useChangeCharacter(character, changes.outfit)}
      body={{ prepared }}
      onClose={onClose}
    >
      <QueryResult query={read} waiting="Opening the book">
        {({ preparation }) =>
          preparation && <PreparedSpells preparation={preparation} prepared={prepared ?? []} onChange={setChosen} />
        }
      </QueryResult>
    </FormDialog>
  );
}

/** The dialog in which the GM gives experience, a milestone, coins or exhaustion. */
export function AwardDialog({ character, onClose }: Props) {
  const [xp, setXp] = useState("");
  const [gold, setGold] = useState("");
  const [milestone, setMilestone] = useState(false);
  const [exhaustion, setExhaustion] = useState(character.sheet.exhaustion);
  const [reason, setReason] = useState("");
  const body = {
    xp: Number(xp),
    copper: goldToCopper(gold),
    milestone,
    exhaustion: exhaustion - character.sheet.exhaustion,
    reason,
  };
  return (
    <FormDialog
      title={`Award ${character.name}`}
      verb="Award"
      change={useChangeCharacter(character, changes.grant)}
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
            options={numberOptions(inclusiveRange(0, WORST_EXHAUSTION))}
            onChange={setExhaustion}
          />
        )}
      </div>
      <small>A number below zero takes away. Items are given under Gear.</small>
      <Checkbox
        label="A milestone"
        detail="Earns one level, whatever their experience."
        checked={milestone}
        onChange={setMilestone}
      />
      <Field label="Reason (optional)" maxLength={200} value={reason} onChange={setReason} />
    </FormDialog>
  );
}

/** The dialog that brings one of the user's own characters into a campaign. */
export function JoinCampaignDialog({ character, onClose }: Props) {
  const joining = useCreateCharacter((campaignId: string) => recruit(campaignId, { character_id: character.id }));
  return (
    <Dialog title="Bring into a campaign" onClose={onClose}>
      <div className="stack">
        <p className="soft">The campaign keeps its own copy of {character.name}, and this one stays as it is.</p>
        <QueryResult query={useQuery(campaignsQuery)} waiting="Fetching your campaigns">
          {({ items }) => (
            <ul className="tiles">
              {items.map(({ id, title, updated_at }) => (
                <li key={id}>
                  <button className="tile" {...singleClick(() => joining.mutate(id), !joining.isPending)}>
                    <strong>{title}</strong> <small>Last played {formatTimestamp(updated_at)}</small>
                  </button>
                </li>
              ))}
            </ul>
          )}
        </QueryResult>
        {joining.error && <ErrorMessage message={joining.error.message} />}
        <Link href={routes.home}>Begin a new campaign</Link>
      </div>
    </Dialog>
  );
}
