import { useMutation } from "@tanstack/react-query";
import { api, unwrap } from "../../api/client";
import { Field, numberOptions, RadioGroup, Select, type RadioOption } from "../../ui/forms/fields";
import { formatModifier } from "../../ui/format";
import { ErrorMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import type { Ability, Blueprint, ClassOption } from "../types";
import { ABILITIES, formatId, formatIds } from "../format";
import type { StepProps } from "./steps";

const HIGHEST_SCORE = 30;

const METHODS: RadioOption<Blueprint["method"]>[] = [
  { value: "standard-array", label: "Standard array", detail: "Place 15, 14, 13, 12, 10 and 8." },
  { value: "point-buy", label: "Point buy", detail: "Spend 27 points on scores from 8 to 15." },
  { value: "rolled", label: "Rolled", detail: "Six times, roll 4d6 and drop the lowest." },
  { value: "typed", label: "Typed", detail: "Enter scores that you already have." },
];

/** Assigns six scores to the abilities, the highest to those that the class needs most. */
export function assignScores(scores: number[], classOption: ClassOption | undefined): Record<string, number> {
  const ranked = scores.toSorted((one, other) => other - one);
  return Object.fromEntries(
    (classOption?.abilities ?? ABILITIES).map((ability, place) => [ability, ranked[place] ?? 10]),
  );
}

/** The builder's step for ability scores, by any of four methods. */
export function ScoresStep({ options, blueprint, preview, change }: StepProps) {
  const { method, scores } = blueprint;
  const classOption = options.classes.find(({ id }) => id === blueprint.class_id);
  const spent = Object.values(scores).reduce((sum, score) => sum + (options.point_costs[score] ?? 0), 0);
  const rolling = useMutation({
    mutationFn: () => unwrap(api.POST("/api/v1/rpg/characters/roll-scores")),
    onSuccess: ({ rolls }) =>
      change({
        method: "rolled",
        scores: assignScores(
          rolls.map(({ total }) => total),
          classOption,
        ),
      }),
  });

  function chooseMethod(chosen: Blueprint["method"]) {
    change({ method: chosen, scores: chosen === "typed" ? scores : assignScores(options.standard_array, classOption) });
    if (chosen === "rolled") rolling.mutate();
  }

  /** Placing a score that another ability has swaps the two. */
  function place(ability: Ability, score: number) {
    const held =
      Object.keys(scores).length < ABILITIES.length ? assignScores(options.standard_array, classOption) : scores;
    const other = ABILITIES.find((each) => held[each] === score) ?? ability;
    change({ scores: { ...held, [other]: held[ability] ?? score, [ability]: score } });
  }

  function type(ability: Ability, text: string) {
    const score = Math.min(Math.floor(Number(text)), HIGHEST_SCORE);
    change({ scores: Object.fromEntries(Object.entries({ ...scores, [ability]: score }).filter(([, it]) => it > 0)) });
  }

  function field(ability: Ability) {
    const [label, value] = [formatId(ability), scores[ability]];
    if (method === "point-buy") {
      const costs = Object.entries(options.point_costs).map(
        ([score, cost]) => [+score, `${score} (costs ${cost})`] as const,
      );
      return (
        <Select
          label={label}
          value={value ?? 8}
          options={costs}
          onChange={(score) => change({ scores: { ...scores, [ability]: score } })}
        />
      );
    }
    if (method === "standard-array" || method === "rolled") {
      const pool =
        method === "rolled" ? [...new Set(Object.values(scores))].sort((a, b) => b - a) : options.standard_array;
      const blank = value ? [] : [[0, "Choose"] as const];
      return (
        <Select
          label={label}
          value={value ?? 0}
          options={[...blank, ...numberOptions(pool)]}
          onChange={(score) => place(ability, score)}
        />
      );
    }
    return (
      <Field
        label={label}
        type="number"
        min={1}
        max={20}
        value={value ?? ""}
        onChange={(text) => type(ability, text)}
      />
    );
  }

  return (
    <>
      <div className="methods">
        <RadioGroup legend="Ability scores" options={METHODS} chosen={method} onChange={chooseMethod} />
      </div>
      <div className="scores">
        {ABILITIES.map((ability) => {
          const line = preview?.sheet?.abilities.find(({ id }) => id === ability);
          return (
            <div key={ability} className="card">
              {field(ability)}
              {line && (
                <small>
                  <b>{line.score.value}</b> in all, for a modifier of <b>{formatModifier(line.modifier)}</b>
                </small>
              )}
            </div>
          );
        })}
      </div>
      {method === "point-buy" && (
        <p role="status">
          <strong>{spent}</strong> of {options.points} points spent.
        </p>
      )}
      {method === "rolled" && (
        <div className="row">
          <button {...singleClick(() => rolling.mutate(), !rolling.isPending)}>Roll again</button>
          <small role="status">
            {rolling.data?.rolls
              .map(({ total, dice }) => `${total} (${dice.map(({ face }) => face).join(" ")})`)
              .join(" · ")}
          </small>
        </div>
      )}
      {rolling.error && <ErrorMessage message={rolling.error.message} />}
      {classOption && (
        <p className="notice">{`A ${classOption.name.toLowerCase()} has most use for ${formatIds(classOption.abilities.slice(0, 1))}, and then ${formatIds(classOption.abilities.slice(1, 2))}.`}</p>
      )}
    </>
  );
}
