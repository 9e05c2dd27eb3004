import type { LiveTable } from "../types";
import { Field } from "../../ui/forms/fields";
import { Form } from "../../ui/forms/Form";
import { ErrorMessage } from "../../ui/messages";
import { singleClick } from "../../ui/singleClick";
import { useStoredState } from "../../ui/hooks/useStoredState";
import { useDeclineRest, useMessageGm, useRest } from "./requests";

const MESSAGES_SHOWN = 3;

interface Props {
  campaignId: string;
  table: LiveTable;
}

/** The form in which a player writes to a human GM, and between fights asks for a rest. */
export function MessageGmForm({ campaignId, table: { fight, hero_id, creatures } }: Props) {
  const [speaking, resting] = [useMessageGm(campaignId), useRest(campaignId)];
  const [words, keep] = useStoredState<string>(`words:${campaignId}`);
  const error = speaking.error ?? resting.error;
  const hero = creatures.find(({ id }) => id === hero_id);
  // The server works out how many Hit Dice would heal the hero. A hero on paper tracks their own.
  const canSpendHitDice = hero !== undefined && !hero.is_on_paper && hero.status === "up" && hero.hp < hero.max_hp;
  const ask = (length: "short" | "long") =>
    length === "short" && canSpendHitDice ? speaking.mutate({ action: "rest:short" }) : resting.mutate(length);

  return (
    <section aria-label="To the game master">
      <Form
        isBusy={speaking.isPending}
        onSubmit={() => speaking.mutate({ input: words }, { onSuccess: () => keep(null) })}
      >
        <div className="in-a-line">
          <Field
            label="Tell the game master"
            required
            maxLength={8000}
            autoComplete="off"
            value={words ?? ""}
            onChange={keep}
          />
          <button aria-disabled={speaking.isPending}>Send</button>
        </div>
        {!fight && (
          <div className="row">
            {(["short", "long"] as const).map((length) => (
              <button
                key={length}
                type="button"
                className="chip"
                {...singleClick(() => ask(length), !resting.isPending && !speaking.isPending)}
              >
                Ask for a {length} rest
              </button>
            ))}
          </div>
        )}
        {error && <ErrorMessage message={error.message} />}
      </Form>
    </section>
  );
}

/** Shows the players' latest messages to the GM, so that they are seen without scrolling to the log. */
export function PlayerMessages({ table: { log } }: Pick<Props, "table">) {
  const latest = log.filter(({ is_for_the_gm }) => is_for_the_gm).slice(-MESSAGES_SHOWN);
  if (latest.length === 0) return null;
  return (
    <section className="players-words" aria-label="From the players" tabIndex={0}>
      {latest.toReversed().map(({ sequence, lines }) => (
        <p key={sequence}>{lines.join(" ")}</p>
      ))}
    </section>
  );
}

/** Shows the rests that players have asked for, with buttons for the GM to allow or decline them. */
export function RestRequests({ campaignId, table: { rest_requests, fight } }: Props) {
  const [resting, declining] = [useRest(campaignId), useDeclineRest(campaignId)];
  const error = resting.error ?? declining.error;
  const lengths = [...new Set(rest_requests.map(({ length }) => length))];
  const isFree = !resting.isPending && !declining.isPending;
  if (lengths.length === 0 || fight) return null;

  return (
    <section className="notice stack" aria-label="Requests">
      {rest_requests.map(({ speaker, length }) => (
        <p key={speaker} role="status">
          {speaker} asks for a {length} rest.
        </p>
      ))}
      <div className="row">
        {lengths.map((length) => (
          <button key={length} className="primary" {...singleClick(() => resting.mutate(length), isFree)}>
            Allow the {length} rest
          </button>
        ))}
        <button {...singleClick(() => declining.mutate(undefined), isFree)}>Not now</button>
      </div>
      {error && <ErrorMessage message={error.message} />}
    </section>
  );
}
