import type { Schemas } from "../api/types";
import "./DmEvalResult.css";

type DmEval = Schemas["Audition"];
type Mode = DmEval["recommended_mode"];

interface Props {
  scored: DmEval;
  mode: Mode;
  onChoose: (mode: Mode) => void;
}

/** Shows how a model scored on the model test, and the mode that suits it. */
export function DmEvalResult({ scored, mode, onChoose }: Props) {
  const { tasks, tokens, recommended_mode } = scored;
  const passed = tasks.filter((task) => task.passed).length;
  return (
    <section className="audition stack" aria-label="Its score as a DM">
      <p>
        It passed {passed} of {tasks.length} tasks, in {tokens.toLocaleString()} tokens. Recommended mode:{" "}
        <strong>{recommended_mode}</strong>.
      </p>
      <ul>
        {tasks.map(({ name, passed, fault }) => (
          <li key={name}>
            <span className={passed ? "good-news" : undefined}>{passed ? "Passed" : "Failed"}</span>
            <span>
              {name}
              {fault && <small>{fault}</small>}
            </span>
          </li>
        ))}
      </ul>
      {mode !== recommended_mode && (
        <div className="row">
          <button type="button" onClick={() => onChoose(recommended_mode)}>
            Choose {recommended_mode}
          </button>
        </div>
      )}
    </section>
  );
}
