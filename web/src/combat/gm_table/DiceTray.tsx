import { useScope } from "../../api/useScope";
import { Checkbox, Field } from "../../ui/forms/fields";
import { Form } from "../../ui/forms/Form";
import { ErrorMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { useStoredState } from "../../ui/hooks/useStoredState";
import { useRollDice } from "./requests";

const DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d100"];
const EMPTY = { expression: "", faces: "", secret: false };

/** Rolls any dice, or takes a roll of real dice typed in, either openly or in secret. */
export function DiceTray({ campaignId }: { campaignId: string }) {
  const rolling = useRollDice(campaignId);
  const mayHide = useScope("rpg.secrets.read");
  const [kept, keep] = useStoredState<typeof EMPTY>(`dice:${campaignId}`);
  const tray = kept ?? EMPTY;
  const secret = mayHide && tray.secret;
  const total = rolling.data?.rolls[0]?.total;

  function roll(expression: string) {
    const faces = tray.faces.match(/-?\d+/g)?.map(Number);
    rolling.mutate({ expression, faces, secret }, { onSuccess: () => keep({ ...tray, faces: "" }) });
  }

  return (
    <section aria-label="Dice" className="dice-tray">
      <h2>
        Dice <output>{total !== undefined && `Rolled ${total}`}</output>
      </h2>
      <Form isBusy={rolling.isPending} onSubmit={() => roll(tray.expression)}>
        <div className="row">
          {DICE.map((die) => (
            <button
              key={die}
              type="button"
              className="chip"
              aria-label={`Roll a ${die}`}
              {...singleClick(() => roll(die), !rolling.isPending)}
            >
              {die}
            </button>
          ))}
        </div>
        <div className="in-a-line">
          <Field
            label="Dice to roll"
            placeholder="2d6+3"
            required
            maxLength={500}
            autoComplete="off"
            autoCapitalize="off"
            value={tray.expression}
            onChange={(expression) => keep({ ...tray, expression })}
          />
          <Field
            label="Real dice show"
            placeholder="4 6"
            pattern="[\d\s,\-]*"
            autoComplete="off"
            value={tray.faces}
            onChange={(faces) => keep({ ...tray, faces })}
          />
          <button aria-disabled={rolling.isPending}>Roll</button>
        </div>
        {mayHide && (
          <Checkbox label="In secret" checked={secret} onChange={(isOn) => keep({ ...tray, secret: isOn })} />
        )}
        {rolling.error && <ErrorMessage message={rolling.error.message} />}
      </Form>
    </section>
  );
}
