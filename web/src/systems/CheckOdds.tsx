import { formatOutcome } from "../play/story/Rolls";
import { ColumnChart } from "../ui/ColumnChart";
import { formatPercent } from "../ui/format";
import type { TestRollResult } from "./types";

type Chance = TestRollResult["totals"][string];

/** The exact chance of each outcome and of each total. */
export function CheckOdds({ tried: { outcomes, totals, odds_error } }: { tried: TestRollResult }) {
  if (odds_error) return <p className="notice">{odds_error}</p>;
  const named = Object.entries(outcomes).map(([name, chance]) => [formatOutcome(name), chance] as const);
  const numbered = Object.entries(totals).map(([total, chance]) => [Number(total), chance] as const);
  numbered.sort(([one], [other]) => one - other);
  return (
    <>
      {named.length > 0 ? (
        <ChanceTable caption="Odds of each outcome" rows={named} />
      ) : (
        <p className="notice">Give a target to see the odds of each outcome.</p>
      )}
      <TotalsChart totals={numbered} />
      <details>
        <summary>Every total</summary>
        <ChanceTable caption="Odds of each total" rows={numbered} />
      </details>
    </>
  );
}

function ChanceTable({ caption, rows }: { caption: string; rows: (readonly [string | number, Chance])[] }) {
  return (
    <table className="chances">
      <caption>{caption}</caption>
      <tbody>
        {rows.map(([name, { fraction, probability }]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>
              <progress aria-hidden value={probability} />
              <small>{fraction}</small>
            </td>
            <td>{formatPercent(probability)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TotalsChart({ totals }: { totals: (readonly [number, Chance])[] }) {
  const shares = totals.map(([total, { probability }]) => [total, probability] as const);
  const mean = shares
    .reduce((sum, [total, share]) => sum + total * share, 0)
    .toFixed(1)
    .replace("-0.0", "0.0");
  const range = `Totals from ${shares[0]?.[0] ?? 0} to ${shares.at(-1)?.[0] ?? 0}, ${mean} on average.`;
  return <ColumnChart label="Chart of the odds of each total" shares={shares} caption={range} />;
}
