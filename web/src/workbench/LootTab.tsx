import { useState } from "react";
import { money } from "../world/ledger/format";
import type { Goods } from "../world/ledger/requests";
import { Check, Field } from "../ui/forms/fields";
import { worded } from "../ui/format";
import { Trouble, Waiting } from "../ui/messages";
import { NumberField } from "../ui/forms/NumberField";
import { pressedOnce } from "../ui/singleClick";
import { Select } from "../ui/forms/Select";
import { useKept } from "../ui/hooks/useStoredState";
import { LootLine } from "./LootLine";
import { BriefForm, Notices } from "./GeneratorForm";
import { useGenerating, useRerolling, type AtBench, type Result } from "./requests";

const WEALTHS = ["destitute", "poor", "average", "rich", "opulent"];

/** Asks for a parcel of loot, and shows it. */
export function LootTab({ campaignId, result }: AtBench<"loot_parcel">) {
  const generating = useGenerating(campaignId, "loot_parcel");
  const [source, setSource] = useState(result?.input.source ?? "");
  const [party_level, setLevel] = useState(result?.input.party_level);
  const [wealth, setWealth] = useState(WEALTHS.find((each) => each === result?.input.wealth) ?? "average");
  const [system, setSystem] = useState(result?.input.game_system ?? "");
  const brief = { source, party_level, wealth, game_system: system.trim() || null };
  return (
    <>
      <BriefForm verb="Generate loot" progress={generating} onSubmit={() => generating.run(brief)}>
        <Field label="Source" placeholder="Dragon hoard" required value={source} onChange={setSource} />
        <NumberField
          label="Party level"
          placeholder="The party's"
          min={1}
          max={20}
          initial={party_level}
          onChange={setLevel}
        />
        <Select label="Wealth" value={wealth} options={WEALTHS.map((it) => [it, worded(it)])} onChange={setWealth} />
        <Field label="System or genre" placeholder="The campaign's" value={system} onChange={setSystem} />
      </BriefForm>
      {result && <Parcel key={result.id} campaignId={campaignId} result={result} />}
    </>
  );
}

function Parcel({ campaignId, result }: { campaignId: string; result: Result<"loot_parcel"> }) {
  const { flavor, items, total, budget, currency, by_model } = result.output;
  const rerolling = useRerolling(campaignId, result);
  const [kept, setLocked] = useKept<number[]>(`locks:${result.id}`);
  const locked = kept ?? [];
  const [isHidden, setHidden] = useState(false);
  const unlocked = items.filter((_, place) => !locked.includes(place));
  const reroll = (going: Goods[]) => rerolling.mutate(going);
  return (
    <section className="stack" aria-label="Parcel">
      <h2>{worded(result.input.source)}</h2>
      <Notices notices={rerolling.data ?? result.notices} />
      <p className="flavor">{flavor}</p>
      <p>
        Worth <strong>{money(total, currency)}</strong>, of a budget of {money(budget, currency)}.{" "}
        <span className="tag">{by_model ? "by the model" : "from the tables"}</span>
      </p>
      <Check label="Hide what I add from the players" checked={isHidden} onChange={setHidden} />
      {items.map((item, place) => (
        <LootLine
          key={place}
          campaignId={campaignId}
          result={result}
          item={item}
          isHidden={isHidden}
          isBusy={rerolling.isPending}
          isLocked={locked.includes(place)}
          onLock={(isOn) => setLocked(isOn ? [...locked, place] : locked.filter((each) => each !== place))}
          onReroll={() => reroll([item])}
        />
      ))}
      {rerolling.error && <Trouble message={rerolling.error.message} />}
      <div className="row">
        <button {...pressedOnce(() => reroll(unlocked), !rerolling.isPending && unlocked.length > 0)}>
          Reroll all that is not locked
        </button>
        {rerolling.isPending && <Waiting>Rerolling</Waiting>}
      </div>
    </section>
  );
}
