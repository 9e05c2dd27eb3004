import { RadioGroup } from "../../ui/forms/fields";
import { Picker } from "../choices/Picker";
import { Shop, useShopItems } from "../gear/Shop";
import type { ClassOption } from "../types";
import { formatCoins } from "../format";
import type { StepProps } from "./steps";

/** The builder's step for the class's starting equipment, or gear bought with its starting coins. */
export function EquipmentStep(props: StepProps) {
  const { options, blueprint, change } = props;
  const classOption = options.classes.find(({ id }) => id === blueprint.class_id);
  if (!classOption) return <p>Choose a class first.</p>;
  return (
    <>
      <div className="methods">
        <RadioGroup
          legend="Starting equipment"
          options={[
            { value: "kit", label: "Take the packs", detail: "What your class and background give." },
            {
              value: "bought",
              label: "Buy your own",
              detail: `Spend ${formatCoins(classOption.starting_copper)} as you like.`,
            },
          ]}
          chosen={blueprint.bought ? "bought" : "kit"}
          onChange={(way) => change({ kit: {}, bought: way === "bought" ? {} : null })}
        />
      </div>
      {blueprint.bought ? (
        <BoughtGear {...props} classOption={classOption} />
      ) : (
        <StartingKit {...props} classOption={classOption} />
      )}
    </>
  );
}

function StartingKit({ classOption, blueprint: { kit }, change }: StepProps & { classOption: ClassOption }) {
  const given = classOption.kit.filter(({ options }) => options.length === 1).flatMap(({ options }) => options);
  return (
    <>
      {classOption.kit
        .filter(({ options }) => options.length > 1)
        .map(({ key, options }, place) => (
          <Picker
            key={key}
            legend={`Equipment choice ${place + 1}`}
            options={options}
            picked={[kit[key] ?? options[0]?.id ?? ""]}
            onChange={([id = ""]) => change({ kit: { ...kit, [key]: id } })}
          />
        ))}
      {given.length > 0 && <p>You also have: {given.map(({ name }) => name).join(", ")}.</p>}
    </>
  );
}

function BoughtGear({ classOption, blueprint, change }: StepProps & { classOption: ClassOption }) {
  const wares = useShopItems(blueprint.homebrew).filter(({ cost_in_copper }) => cost_in_copper !== null);
  const bought = blueprint.bought ?? {};
  const lines = wares.flatMap((ware) => {
    const count = bought[ware.id];
    return count ? [{ ...ware, count, cost: ((ware.cost_in_copper ?? 0) * count) / ware.bundle }] : [];
  });
  const left = classOption.starting_copper - Math.ceil(lines.reduce((sum, { cost }) => sum + cost, 0));

  function add(id: string, count: number) {
    const counts = Object.entries({ ...bought, [id]: (bought[id] ?? 0) + count });
    change({ bought: Object.fromEntries(counts.filter(([, each]) => each > 0)) });
  }

  return (
    <>
      <Shop wares={wares}>
        {({ id, name, bundle }) => (
          <button className="chip" aria-label={`Buy ${name}`} onClick={() => add(id, bundle)}>
            Buy
          </button>
        )}
      </Shop>
      <h3 role="status">{left < 0 ? `${formatCoins(-left)} too much` : `${formatCoins(left)} left`}</h3>
      <ul className="lines" aria-label="Bought">
        {lines.map(({ id, name, count, cost, bundle }) => (
          <li key={id} className="row">
            <span className="grow">
              {name} {count > 1 && `× ${count}`} <small>{formatCoins(Math.ceil(cost))}</small>
            </span>
            <button className="chip" aria-label={`Put back ${name}`} onClick={() => add(id, -bundle)}>
              Put back
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
