import { formatPercent } from "./format";
import "./ColumnChart.css";

const WIDTH = 300;
const HEIGHT = 90;
const MARGIN = 14;
const MOST_TICKS = 10;

interface Props {
  label: string;
  /** Whole numbers from the lowest, each with its chance. */
  shares: (readonly [number, number])[];
  caption: string;
}

/** A small chart of how likely each number is. */
export function ColumnChart({ label, shares, caption }: Props) {
  const lowest = shares[0]?.[0] ?? 0;
  const highest = shares.at(-1)?.[0] ?? 0;
  const tallest = Math.max(...shares.map(([, share]) => share));
  const width = (WIDTH - 2 * MARGIN) / (highest - lowest + 1);
  const middle = (number: number) => MARGIN + (number - lowest + 0.5) * width;
  const drawn = Math.max(0.8, width * 0.85);
  return (
    <figure className="odds-chart">
      <svg role="img" aria-label={label} viewBox={`0 0 ${WIDTH} ${HEIGHT + 16}`}>
        {shares.map(([number, share]) => {
          const height = Math.max(0.5, (HEIGHT * share) / tallest);
          return (
            <rect key={number} x={middle(number) - drawn / 2} y={HEIGHT - height} width={drawn} height={height}>
              <title>{`${number}: ${formatPercent(share)}`}</title>
            </rect>
          );
        })}
        {ticks(lowest, highest).map((number) => (
          <text key={number} x={middle(number)} y={HEIGHT + 13}>
            {number}
          </text>
        ))}
      </svg>
      <figcaption>
        <small>{`${caption} The tallest bar is ${formatPercent(tallest)}.`}</small>
      </figcaption>
    </figure>
  );
}

/** Picks a few round numbers between two bounds, for an axis. */
function ticks(lowest: number, highest: number): number[] {
  const least = Math.max(1, (highest - lowest) / MOST_TICKS);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((each) => each * power >= least) ?? 10);
  const first = Math.ceil(lowest / step);
  return Array.from({ length: Math.floor(highest / step) - first + 1 }, (_, index) => (first + index) * step);
}
