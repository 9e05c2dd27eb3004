import { formatModifier } from "../../ui/format";
import { numberOptions, Select } from "../../ui/forms/fields";
import { Picker } from "../choices/Picker";
import { HomebrewList } from "../homebrew/HomebrewList";
import type { CharacterOptions, ClassOption, Option } from "../types";
import { formatId, formatIds, inclusiveRange, MAX_LEVEL } from "../format";
import { assignScores } from "./ScoresStep";
import type { StepProps } from "./steps";

/** The builder's step for the race, which shows each race's traits. */
export function RaceStep({ options, blueprint, change }: StepProps) {
  return (
    <Picker
      legend="Race"
      options={options.races.map(raceOption)}
      picked={blueprint.race_id ? [blueprint.race_id] : []}
      onChange={([race_id]) => change({ race_id })}
    />
  );
}

/** The builder's step for the class and starting level. Changing the class resets its choices. */
export function ClassStep({ options, blueprint, change }: StepProps) {
  const { class_id, levels, scores, method } = blueprint;

  function choose([id]: string[]) {
    const [was, now] = [class_id, id].map((each) => options.classes.find((option) => option.id === each));
    const usual = Object.entries(assignScores(options.standard_array, was));
    const isUsual = Object.keys(scores).length === 0 || usual.every(([ability, score]) => scores[ability] === score);
    change({
      class_id: id,
      levels: levels.map(() => ({})),
      kit: {},
      prepared: [],
      scores: method === "standard-array" && isUsual ? assignScores(options.standard_array, now) : scores,
    });
  }

  return (
    <>
      <Picker
        legend="Class"
        options={options.classes.map(classOption)}
        picked={class_id ? [class_id] : []}
        onChange={choose}
      />
      <div className="field-row">
        <Select
          label="Starting level"
          value={levels.length}
          options={numberOptions(inclusiveRange(1, MAX_LEVEL))}
          onChange={(level) => change({ levels: inclusiveRange(0, level - 1).map((place) => levels[place] ?? {}) })}
        />
      </div>
    </>
  );
}

/** The builder's step for the SRD's background, and any homebrew that the player writes. */
export function BackgroundStep({ options, blueprint, change }: StepProps) {
  const { background_id, homebrew, class_id } = blueprint;
  const own = Object.entries(homebrew?.backgrounds ?? {}).map(([id, { name, text = "", skills = [] }]) => ({
    id,
    name,
    text: skills.length > 0 ? `**Skills:** ${formatIds(skills)}\n\n${text}` : text,
  }));
  return (
    <>
      <Picker
        key={own.length}
        legend="Background"
        options={[...options.backgrounds, ...own, { id: "", name: "None", text: "No skills, languages or equipment." }]}
        picked={[background_id ?? ""]}
        onChange={([id]) => change({ background_id: id || null })}
      />
      <HomebrewList
        homebrew={homebrew ?? {}}
        classId={class_id}
        onChange={(records) => {
          const ids = Object.keys(records.backgrounds ?? {});
          const written = ids.find((id) => own.every((each) => each.id !== id));
          const isGone = own.some(({ id }) => id === background_id && !ids.includes(id));
          change({ homebrew: records, background_id: written ?? (isGone ? null : background_id) });
        }}
      />
    </>
  );
}

function raceOption({ id, name, text, ability_bonuses, speed, traits }: CharacterOptions["races"][number]): Option {
  const bonuses = Object.entries(ability_bonuses).map(
    ([ability, bonus]) => `${formatId(ability)} ${formatModifier(bonus)}`,
  );
  const parts = [
    `**${bonuses.join(", ")}.** Speed ${speed} ft.`,
    ...traits.map((it) => `**${it.name}.** ${it.text}`),
    text,
  ];
  return { id, name, text: parts.join("\n\n") };
}

function classOption({ id, name, text, abilities }: ClassOption): Option {
  return { id, name, text: `**Best scores:** ${formatIds(abilities.slice(0, 2))}.\n\n${text}` };
}
