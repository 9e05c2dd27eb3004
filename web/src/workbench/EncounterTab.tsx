import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { addresses } from "../app/routes";
import { campaignQuery } from "../api/queries";
import { useHasHeroes } from "../api/useIsFifthEdition";
import { MonsterSearch } from "../combat/monsters/MonsterSearch";
import { monsterQuery } from "../combat/monsters/requests";
import { handOver } from "../combat/gm_panel/encounterPlan";
import { useStarting } from "../combat/requests";
import type { Monsters } from "../combat/types";
import { Field } from "../ui/forms/fields";
import { Form, Submit } from "../ui/forms/Form";
import { Loaded } from "../ui/Loaded";
import { Trouble, Waiting } from "../ui/messages";
import { NumberField } from "../ui/forms/NumberField";
import { pressedOnce } from "../ui/singleClick";
import { optionsOf, Select } from "../ui/forms/Select";
import { FightOdds } from "./FightOdds";
import { PaperStandIns } from "./PaperStandIns";
import { BriefForm, Notices } from "./GeneratorForm";
import { useGenerating, type AtBench } from "./requests";
import { StandIns } from "./StandIns";
import { usePaperStandIns } from "./usePaperStandIns";

type Props = AtBench<"encounter" | "balance_encounter">;

const DIFFICULTIES = { easy: "Easy", medium: "Medium", hard: "Hard", deadly: "Deadly" };

/** Asks for a fight or builds one, gets its odds and starts it. */
export function EncounterTab({ campaignId, result }: Props) {
  const campaign = useQuery(campaignQuery(campaignId));
  const isFifthEdition = useHasHeroes(campaignId);
  return (
    <Loaded query={campaign} waiting="Opening the campaign">
      {() =>
        isFifthEdition ? (
          <>
            <Asking campaignId={campaignId} result={result?.tool === "encounter" ? result : undefined} />
            <Builder key={result?.id} campaignId={campaignId} result={result} />
          </>
        ) : (
          <p className="soft">Encounters are made of 5e monsters, and this campaign plays another system.</p>
        )
      }
    </Loaded>
  );
}

function Asking({ campaignId, result }: AtBench<"encounter">) {
  const generating = useGenerating(campaignId, "encounter");
  const [theme, setTheme] = useState(result?.input.theme ?? "");
  const [difficulty, setDifficulty] = useState(result?.input.difficulty ?? "medium");
  const [party_level, setLevel] = useState(result?.input.party_level);
  const [party_size, setSize] = useState(result?.input.party_size);
  const brief = { theme: theme.trim() || null, difficulty, party_level, party_size };
  return (
    <BriefForm verb="Suggest a fight" progress={generating} onSubmit={() => generating.run(brief)}>
      <Field label="Theme" placeholder="Any, or such as undead or swamp" value={theme} onChange={setTheme} />
      <Select label="Difficulty" value={difficulty} options={optionsOf(DIFFICULTIES)} onChange={setDifficulty} />
      <NumberField
        label="Party level"
        placeholder="The party's"
        min={1}
        max={20}
        initial={party_level}
        onChange={setLevel}
      />
      <NumberField
        label="Party size"
        placeholder="The party's"
        min={1}
        max={12}
        initial={party_size}
        onChange={setSize}
      />
    </BriefForm>
  );
}

function Builder({ campaignId, result }: Props) {
  const [, go] = useLocation();
  const balancing = useGenerating(campaignId, "balance_encounter");
  const starting = useStarting(campaignId);
  const weighed = result?.tool === "balance_encounter" ? result : undefined;
  const [first] = useState({
    monsters: result?.output.encounter.monsters ?? [],
    standIns: weighed?.input.stand_ins?.filter(({ hero_id }) => !hero_id) ?? [],
  });
  const [monsters, setMonsters] = useState(first.monsters);
  const [standIns, setStandIns] = useState(first.standIns);
  const onPaper = usePaperStandIns(campaignId, weighed?.input.stand_ins ?? []);
  const encounter = { ...result?.output.encounter, monsters };
  const isHeld = monsters.length === 0 || balancing.isPending || starting.isPending;
  const isSolo = useQuery(campaignQuery(campaignId)).data?.solo ?? true;
  const start = () => starting.mutate(encounter, { onSuccess: () => go(addresses.campaign(campaignId)) });
  const takeToTheTable = () => {
    handOver(campaignId, encounter);
    go(addresses.run(campaignId));
  };
  const error = balancing.submittedAt > starting.submittedAt ? balancing.error : starting.error;
  return (
    <>
      <h2>{result?.tool === "encounter" ? result.output.name : "Build a fight"}</h2>
      <Notices notices={result?.notices ?? []} />
      {result?.tool === "encounter" && <p className="flavor">{result.output.flavor}</p>}
      <Form
        isBusy={isHeld}
        onSubmit={() => balancing.run({ ...encounter, stand_ins: [...onPaper.standIns, ...standIns] })}
      >
        <MonsterSearch
          taken={monsters.map(({ monster }) => monster)}
          onAdd={(kind) => setMonsters([...monsters, kind])}
        />
        {monsters.map((kind, place) => (
          <Kind
            key={kind.monster}
            kind={kind}
            onCount={(count) => setMonsters(monsters.with(place, { ...kind, count }))}
            onRemove={() => setMonsters(monsters.toSpliced(place, 1))}
          />
        ))}
        <PaperStandIns {...onPaper} />
        <StandIns standIns={standIns} onChange={setStandIns} />
        {error && <Trouble message={error.message} />}
        <Submit label="Get the odds" isBusy={isHeld}>
          <button type="button" {...pressedOnce(isSolo ? start : takeToTheTable, !isHeld)}>
            {isSolo ? "Start the fight" : "Take it to the table"}
          </button>
          {monsters.length === 0 && <small>Add a monster first.</small>}
          {balancing.isPending && <Waiting>Fighting it out</Waiting>}
        </Submit>
      </Form>
      {weighed && (
        <FightOdds
          odds={weighed.output}
          isStale={!!weighed.stale || onPaper.isChanged || monsters !== first.monsters || standIns !== first.standIns}
        />
      )}
    </>
  );
}

interface KindProps {
  kind: Monsters;
  onCount: (count: number | undefined) => void;
  onRemove: () => void;
}

function Kind({ kind, onCount, onRemove }: KindProps) {
  const read = useQuery({ ...monsterQuery(kind.monster), enabled: !kind.name });
  const name = kind.name ?? read.data?.block.name ?? kind.monster;
  return (
    <div className="card combatants" role="group" aria-label={name}>
      <strong>{name}</strong>
      <NumberField label="How many" required min={1} max={20} initial={kind.count ?? 1} onChange={onCount} />
      <button type="button" className="plain" {...pressedOnce(onRemove)}>
        Remove
      </button>
    </div>
  );
}
