import { numberOptions, Select } from "../../ui/forms/fields";
import { Choices, LevelFeatures, PreparedSpells } from "../choices/Choices";
import { inclusiveRange } from "../format";
import { withPicks, type StepProps } from "./steps";

interface Props extends StepProps {
  level: number;
  onLevel: (level: number) => void;
}

/** The builder's step for skills, languages, styles and spells, one level at a time. */
export function ChoicesStep({ blueprint, preview, change, level, onLevel }: Props) {
  if (!preview?.level) return <p>Choose a race and a class first.</p>;
  const { levels, prepared } = blueprint;
  const shown = preview.level.level;
  const made = levels[shown - 1];
  const faces = numberOptions(inclusiveRange(1, preview.sheet?.hit_die ?? 0));

  return (
    <>
      {levels.length > 1 && (
        <div className="row" role="group" aria-label="Level">
          Level
          {inclusiveRange(1, levels.length).map((each) => (
            <button key={each} className="chip" aria-pressed={each === level} onClick={() => onLevel(each)}>
              {each}
              {preview.faults.some((fault) => fault.level === each) && (
                <span className="dot" role="img" aria-label="needs you" />
              )}
            </button>
          ))}
        </div>
      )}
      <LevelFeatures level={preview.level} />
      <Choices
        key={shown}
        choices={preview.level.choices}
        picks={made?.picks ?? {}}
        onChange={(picks) => change(withPicks(blueprint, shown, picks))}
      />
      {shown > 1 && (
        <div className="field-row">
          <Select
            label="Hit Die roll"
            value={made?.hit_die ?? 0}
            options={[[0, "Take the fixed value"], ...faces]}
            onChange={(face) => change({ levels: levels.with(shown - 1, { ...made, hit_die: face || null }) })}
          />
        </div>
      )}
      {preview.preparation && shown === levels.length && (
        <PreparedSpells
          preparation={preview.preparation}
          prepared={prepared}
          onChange={(ids) => change({ prepared: ids })}
        />
      )}
    </>
  );
}
