import { formatId } from "../../characters/format";
import { Select } from "../../ui/forms/fields";
import type { EditorProps } from "./MonsterEditor";

/** The fields for each Multiattack option, which is a list of attacks and actions in order. */
export function MultiattackFields({ block: { attacks = {}, features = {}, multiattack = [] }, change }: EditorProps) {
  // The features are typed as JSON, so any of them may be anything for a moment.
  const actions = Object.keys(features).filter((id) => (features as Partial<typeof features>)[id]?.use);
  const ids = [...new Set([...Object.keys(attacks), ...actions, ...multiattack.flat()])];
  const options = ids.map((id) => [id, attacks[id]?.name ?? formatId(id)] as const);
  const [first] = ids;

  function revise(index: number, routine: string[]) {
    const routines = multiattack.map((each, place) => (place === index ? routine.filter(Boolean) : each));
    change({ multiattack: routines.filter((each) => each.length > 0) });
  }

  if (!first) return null;
  return (
    <>
      <h2>Multiattack</h2>
      {multiattack.map((routine, index) => (
        <fieldset key={index} className="field-group">
          <legend>Routine {index + 1}</legend>
          <div className="field-grid">
            {[...routine, ""].map((id, step, steps) => (
              <Select
                key={step}
                label={`Step ${step + 1}`}
                value={id}
                options={[["", "Nothing"], ...options]}
                onChange={(chosen) =>
                  revise(
                    index,
                    steps.map((each, place) => (place === step ? chosen : each)),
                  )
                }
              />
            ))}
          </div>
        </fieldset>
      ))}
      <div>
        <button
          type="button"
          className="chip"
          onClick={() => change({ multiattack: [...multiattack, [first, first]] })}
        >
          Add a routine
        </button>
      </div>
    </>
  );
}
