import { useState } from "react";
import { formatMoney } from "../world/ledger/format";
import type { Goods } from "../world/ledger/requests";
import { Checkbox, Field, NumberField, Select } from "../ui/forms/fields";
import { humanise } from "../ui/format";
import { ErrorMessage, LoadingMessage } from "../ui/messages";
import { singleClick } from "../ui/singleClick";
import { useStoredState } from "../ui/hooks/useStoredState";
import { LootLine } from "./LootLine";
import { GeneratorForm, Notices } from "./GeneratorForm";
import { useGenerate, useRerollLoot, type Result, type TabProps } from "./requests";

const WEALTHS = ["destitute", "poor", "average", "rich", "opulent"];

export function LootTab({ campaignId, result }: TabProps<"loot_parcel">) {
  const generating = useGenerate(campaignId, "loot_parcel");
  const [source, setSource] = useState(result?.input.source ?? "");
  const [party_level, setLevel] = useState(result?.input.party_level);
  const [wealth, setWealth] = useState(WEALTHS.find((each) => each === result?.input.wealth) ?? "average");
  const [system, setSystem] = useState(result?.input.game_system ?? "");
  const brief = { source, party_level, wealth, game_system: system.trim() || null };
  return (
    <>
      <GeneratorForm verb="Generate loot" progress={generating} onSubmit={() => generating.run(brief)}>
        <Field label="Source" placeholder="Dragon hoard" required value={source} onChange={setSource} />
        <NumberField
          label="Party level"
          placeholder="The party's"
          min={1}
          max={20}
          initial={party_level}
          onChange={setLevel}
        />
        <Select label="Wealth" value={wealth} options={WEALTHS.map((it) => [it, humanise(it)])} onChange={setWealth} />
        <Field label="System or genre" placeholder="The campaign's" value={system} onChange={setSystem} />
      </GeneratorForm>
      {result && <Parcel key={result.id} campaignId={campaignId} result={result} />}
    </>
  );
}

function Parcel({ campaignId, result }: { campaignId: string; result: Result<"loot_parcel"> }) {
  const { flavor, items, total, budget, currency, by_model } = result.output;
  const rerolling = useRerollLoot(campaignId, result);
  const [kept, setLocked] = useStoredState<number[]>(`locks:${result.id}`);
  const locked = kept ?? [];
  const [isHidden, setHidden] = useState(false);
  const unlocked = items.filter((_, place) => !locked.includes(place));
  const reroll = (going: Goods[]) => rerolling.mutate(going);
  return (
    <section className="stack" aria-label="Parcel">
      <h2>{humanise(result.input.source)}</h2>
      <Notices notices={rerolling.data ?? result.notices} />
      <p className="flavor">{flavor}</p>
      <p>
        Worth <strong>{formatMoney(total, currency)}</strong>, of a budget of {formatMoney(budget, currency)}.{" "}
        <span className="tag">{by_model ? "by the model" : "from the tables"}</span>
      </p>
      <Checkbox label="Hide what I add from the players" checked={isHidden} onChange={setHidden} />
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
      {rerolling.error && <ErrorMessage message={rerolling.error.message} />}
      <div className="row">
        <button {...singleClick(() => reroll(unlocked), !rerolling.isPending && unlocked.length > 0)}>
          Reroll all that is not locked
        </button>
        {rerolling.isPending && <LoadingMessage>Rerolling</LoadingMessage>}
      </div>
    </section>
  );
}
