import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, unwrap } from "../api/client";
import type { RollCard } from "../api/types";
import { Rolls } from "../play/story/Rolls";
import { ErrorMessage, LoadingMessage } from "../ui/messages";
import { useDebounced } from "../ui/hooks/useDebounced";
import { FaultList, parseFaults } from "./faults";
import { CheckOdds } from "./CheckOdds";
import { measureOf } from "./terms";
import { CheckFields } from "./CheckFields";
import type { CheckOptions, Definition, Mechanic, Resolution } from "./types";

type Request = CheckOptions & { system: Definition; with_odds?: boolean };

function requestTestRoll(body: Request) {
  return unwrap(api.POST("/api/v1/rpg/game-systems/try", { body }));
}

/** Fetches the odds and the faults of a game system's definition, again whenever it changes. */
export function useTestRoll(system: Definition) {
  const [chosen, choose] = useState<{ trial: CheckOptions; suggestion: string }>();
  const suggested = defaultCheck(system.core_mechanic);
  const { trial, suggestion } = chosen ?? { trial: suggested, suggestion: JSON.stringify(suggested) };
  const setTrial = (next: CheckOptions) => choose({ trial: next, suggestion });
  const request = { ...trial, system };
  // The request is debounced as JSON text, which unlike an object is equal from one render to the next.
  const settled = useDebounced(JSON.stringify(request));
  const odds = useQuery({
    queryKey: ["odds", settled],
    queryFn: () => requestTestRoll(JSON.parse(settled) as Request),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  return { request, trial, setTrial, suggestion, odds, faults: parseFaults(odds.error) };
}

/** Suggests a check that has outcomes to show: a pool needs some dice, and a system with no usual target needs one. */
function defaultCheck(mechanic: Mechanic): CheckOptions {
  const { type, formula, success_type, success_threshold } = mechanic;
  if (/\bpool\b/i.test(formula) || (success_type === "count_successes" && !/^\s*\d/.test(formula)))
    return { modifier: 4 };
  const hasTarget = /^-?\d+$/.test(`${success_threshold ?? ""}`) || success_type === "count_successes";
  if (hasTarget || measureOf(mechanic) === "total") return {};
  return { target: { d20: 15, percentile: 50, narrative: 50, card: 8, dice_pool: 4 }[type] };
}

/** Makes a test roll outside any campaign, and shows its exact odds. */
export function TestRoll({ testRoll }: { testRoll: ReturnType<typeof useTestRoll> }) {
  const { request, trial, setTrial, odds, faults } = testRoll;
  const rolling = useMutation({ mutationFn: () => requestTestRoll({ ...request, with_odds: false }) });
  return (
    <section className="try-it card" aria-label="Try it">
      <h2>Try it</h2>
      {/* Until the user types in these fields, they are remounted for each new suggestion. */}
      <CheckFields
        key={testRoll.suggestion}
        mechanic={request.system.core_mechanic}
        trial={trial}
        onChange={setTrial}
      />
      <button onClick={() => rolling.mutate()}>Roll</button>
      <div role="status">{rolling.data && <Rolls cards={[cardOf(rolling.data.result)]} />}</div>
      {rolling.error && faults.length === 0 && <ErrorMessage message={rolling.error.message} />}
      <FaultList faults={faults} />
      {odds.data?.warnings.map((warning) => (
        <p key={warning} className="notice">
          {warning}
        </p>
      ))}
      {odds.data && <CheckOdds tried={odds.data} />}
      {odds.isPending && <LoadingMessage>Working out the odds</LoadingMessage>}
    </section>
  );
}

function cardOf({ target, critical, notes, ...result }: Resolution): RollCard {
  const remarks = critical ? [`critical ${critical}`, ...notes] : notes;
  return { ...result, kind: "check", rule: null, actor: null, title: "A trial", against: target, notes: remarks };
}
