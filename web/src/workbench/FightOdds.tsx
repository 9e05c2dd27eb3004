import { useEffect, useRef } from "react";
import { ColumnChart } from "../ui/ColumnChart";
import { formatPercent, humanise, pluralise } from "../ui/format";
import type { Output } from "./requests";

type Balance = Output<"balance_encounter">;
type Estimate = Balance["win"];

const ENOUGH_FIGHTS = 30;

/** Shows the results of simulating a fight. They are stale once the fight, a monster or the party has changed. */
export function FightOdds({ odds, isStale }: { odds: Balance; isStale: boolean }) {
  const heading = useRef<HTMLHeadingElement>(null);
  // Take the focus: the button that asked for the odds has been remounted, and the odds are often below the fold.
  useEffect(() => heading.current?.focus(), []);
  const lengths = Object.entries(odds.rounds_chart).map(
    ([rounds, count]) => [Number(rounds), count / odds.fights] as const,
  );
  return (
    <section className="stack" aria-label="Odds">
      <h2 ref={heading} tabIndex={-1}>
        {isStale ? `Out of date: it was ${odds.verdict}` : `Verdict: ${odds.verdict}`}
      </h2>
      {isStale && <p className="notice">The fight has changed since these odds were worked out. Get them again.</p>}
      {odds.fights < ENOUGH_FIGHTS && <p className="notice">That verdict rests on few fights, so mind the ranges.</p>}
      <p className="soft">
        From {pluralise(odds.fights, "fight")} in the real engine. Each range holds the true figure 19 times in 20.
      </p>
      <div className="risks">
        <Chance name="The party wins" chance={odds.win} />
        <Chance name="Someone drops" chance={odds.someone_drops} />
        <Chance name="Someone dies" chance={odds.someone_dies} />
      </div>
      <h3>Rounds</h3>
      <ColumnChart
        label={`Chart of how long the fights lasted. ${lengths.map(([rounds, share]) => `${pluralise(rounds, "round")}: ${formatPercent(share)}`).join(", ")}.`}
        shares={lengths}
        caption={`Rounds on average: ${formatEstimate(odds.rounds)}.`}
      />
      <h3>What it costs each hero, on average</h3>
      <div className="spending">
        {odds.party.map(({ name, drops, hit_points_lost, max_hp, spent }, place) => (
          <article key={place} className="card" aria-label={name}>
            <strong>{name}</strong>
            <ul>
              <li>Drops: {formatEstimate(drops, formatPercent)}</li>
              <li>
                Hit points lost, of {max_hp}: {formatEstimate(hit_points_lost)}
              </li>
              {Object.entries(spent).map(([resource, used]) => (
                <li key={resource}>
                  {humanise(resource)}: {formatEstimate(used)}
                </li>
              ))}
            </ul>
          </article>
        ))}
      </div>
      <h3>What this leaves out</h3>
      <ul>
        {odds.stand_ins.length > 0 && (
          <li>A stand-in is its class's ready-made hero, and will not be in the real fight.</li>
        )}
        {odds.leaves_out.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </section>
  );
}

function Chance({ name, chance }: { name: string; chance: Estimate }) {
  const [value, low, high] = [chance.value, chance.low, chance.high].map((share) => `${100 * share}%`);
  return (
    <p>
      <span>{name}</span> <span>{formatEstimate(chance, formatPercent)}</span>
      <svg aria-hidden>
        <rect className="track" width="100%" y={4} height={8} />
        <rect width={value} y={4} height={8} />
        <line x1={low} x2={high} y1={8} y2={8} />
        <line x1={low} x2={low} y2={16} />
        <line x1={high} x2={high} y2={16} />
      </svg>
    </p>
  );
}

function formatEstimate({ value, low, high }: Estimate, written = (figure: number) => figure.toFixed(1)): string {
  return `${written(value)} (${written(low)} to ${written(high)})`;
}
