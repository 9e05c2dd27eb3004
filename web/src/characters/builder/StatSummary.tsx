import type { Sheet } from "../types";

/** Shows the few statistics that most of the builder's choices affect. */
export function StatSummary({ sheet }: { sheet: Sheet }) {
  const numbers = [
    ["HP", sheet.max_hp.value],
    ["AC", sheet.armor_class.value],
    ["Speed", sheet.speeds.walk?.value],
    ...sheet.abilities.map(({ id, score }) => [id, score.value]),
  ];
  return (
    <div className="card">
      <h3>{sheet.description}</h3>
      <dl className="so-far">
        {numbers.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
