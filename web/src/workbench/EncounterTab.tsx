import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { routes } from "../app/routes";
import { campaignQuery } from "../api/queries";
import { useIsFifthEdition } from "../api/useIsFifthEdition";
import { MonsterSearch } from "../combat/monsters/MonsterSearch";
import { monsterQuery } from "../combat/monsters/requests";
import { saveEncounterPlan } from "../combat/gm_panel/encounterPlan";
import { useStartFight } from "../combat/requests";
import type { MonsterGroup } from "../combat/types";
import { Field, NumberField, optionsOf, Select } from "../ui/forms/fields";
import { Form, Submit } from "../ui/forms/Form";
import { QueryResult } from "../ui/Loaded";
import { ErrorMessage, LoadingMessage } from "../ui/messages";
import { singleClick } from "../ui/singleClick";
import { FightOdds } from "./FightOdds";
import { PaperStandIns } from "./PaperStandIns";
import { GeneratorForm, Notices } from "./GeneratorForm";
import { useGenerate, type TabProps } from "./requests";
import { StandIns } from "./StandIns";
import { usePaperStandIns } from "./usePaperStandIns";

type Props = TabProps<"encounter" | "balance_encounter">;

const DIFFICULTIES = { easy: "Easy", medium: "Medium", hard: "Hard", deadly: "Deadly" };

/** The tab that generates or builds an encounter, simulates its odds and starts it. */
export function EncounterTab({ campaignId, result }: Props) {
  const campaign = useQuery(campaignQuery(campaignId));
  const isFifthEdition = useIsFifthEdition(campaignId);
  return (
    <QueryResult query={campaign} waiting="Opening the campaign">
      {() =>
        isFifthEdition ? (
          <>
            <GenerateEncounterForm campaignId={campaignId} result={result?.tool === "encounter" ? result : undefined} />
            <EncounterBuilder key={result?.id} campaignId={campaignId} result={result} />
          </>
        ) : (
          <p className="soft">Encounters are made of 5e monsters, and this campaign plays another system.</p>
        )
      }
    </QueryResult>
  );
}

function GenerateEncounterForm({ campaignId, result }: TabProps<"encounter">) {
  const generating = useGenerate(campaignId, "encounter");
  const [theme, setTheme] = useState(result?.input.theme ?? "");
  const [difficulty, setDifficulty] = useState(result?.input.difficulty ?? "medium");
  const [party_level, setLevel] = useState(result?.input.party_level);
  const [party_size, setSize] = useState(result?.input.party_size);
  const brief = { theme: theme.trim() || null, difficulty, party_level, party_size };
  return (
    <GeneratorForm verb="Suggest a fight" progress={generating} onSubmit={() => generating.run(brief)}>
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
    </GeneratorForm>
  );
}

function EncounterBuilder({ campaignId, result }: Props) {
  const [, navigate] = useLocation();
  const balancing = useGenerate(campaignId, "balance_encounter");
  const starting = useStartFight(campaignId);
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
  const start = () => starting.mutate(encounter, { onSuccess: () => navigate(routes.campaign(campaignId)) });
  const takeToTheTable = () => {
    saveEncounterPlan(campaignId, encounter);
    navigate(routes.run(campaignId));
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
          <MonsterRow
            key={kind.monster}
            kind={kind}
            onCount={(count) => setMonsters(monsters.with(place, { ...kind, count }))}
            onRemove={() => setMonsters(monsters.toSpliced(place, 1))}
          />
        ))}
        <PaperStandIns {...onPaper} />
        <StandIns standIns={standIns} onChange={setStandIns} />
        {error && <ErrorMessage message={error.message} />}
        <Submit label="Get the odds" isBusy={isHeld}>
          <button type="button" {...singleClick(isSolo ? start : takeToTheTable, !isHeld)}>
            {isSolo ? "Start the fight" : "Take it to the table"}
          </button>
          {monsters.length === 0 && <small>Add a monster first.</small>}
          {balancing.isPending && <LoadingMessage>Fighting it out</LoadingMessage>}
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

interface MonsterRowProps {
  kind: MonsterGroup;
  onCount: (count: number | undefined) => void;
  onRemove: () => void;
}

function MonsterRow({ kind, onCount, onRemove }: MonsterRowProps) {
  const read = useQuery({ ...monsterQuery(kind.monster), enabled: !kind.name });
  const name = kind.name ?? read.data?.block.name ?? kind.monster;
  return (
    <div className="card combatants" role="group" aria-label={name}>
      <strong>{name}</strong>
      <NumberField label="How many" required min={1} max={20} initial={kind.count ?? 1} onChange={onCount} />
      <button type="button" className="plain" {...singleClick(onRemove)}>
        Remove
      </button>
    </div>
  );
}
