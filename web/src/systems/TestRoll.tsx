import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { answerTo, api } from "../api/client";
import type { RollCard } from "../api/types";
import { Rolls } from "../play/story/Rolls";
import { Trouble, Waiting } from "../ui/messages";
import { useSettled } from "../ui/hooks/useDebounced";
import { FaultList, faultsIn } from "./faults";
import { Odds } from "./CheckOdds";
import { measureOf } from "./terms";
import { TrialFields } from "./CheckFields";
import type { Definition, Mechanic, Resolution, Trial } from "./types";

type Request = Trial & { system: Definition; with_odds?: boolean };

function tryOut(body: Request) {
  return answerTo(api.POST("/api/v1/rpg/game-systems/try", { body }));
}

/** The odds and the faults of a definition, which follow it as it changes. */
export function useTrying(system: Definition) {
  const [chosen, choose] = useState<{ trial: Trial; suggestion: string }>();
  const suggested = firstTrial(system.core_mechanic);
  const { trial, suggestion } = chosen ?? { trial: suggested, suggestion: JSON.stringify(suggested) };
  const setTrial = (next: Trial) => choose({ trial: next, suggestion });
  const request = { ...trial, system };
  // As text, a request is the same from one render to the next, and so can settle.
  const settled = useSettled(JSON.stringify(request));
  const odds = useQuery({
    queryKey: ["odds", settled],
    queryFn: () => tryOut(JSON.parse(settled) as Request),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  return { request, trial, setTrial, suggestion, odds, faults: faultsIn(odds.error) };
}

/** A check that has outcomes to show: a pool needs some dice, and a system with no usual target needs one. */
function firstTrial(mechanic: Mechanic): Trial {
  const { type, formula, success_type, success_threshold } = mechanic;
  if (/\bpool\b/i.test(formula) || (success_type === "count_successes" && !/^\s*\d/.test(formula)))
    return { modifier: 4 };
  const hasTarget = /^-?\d+$/.test(`${success_threshold ?? ""}`) || success_type === "count_successes";
  if (hasTarget || measureOf(mechanic) === "total") return {};
  return { target: { d20: 15, percentile: 50, narrative: 50, card: 8, dice_pool: 4 }[type] };
}

/** A roll outside any campaign, and the exact odds of it. */
export function TryIt({ trying }: { trying: ReturnType<typeof useTrying> }) {
  const { request, trial, setTrial, odds, faults } = trying;
  const rolling = useMutation({ mutationFn: () => tryOut({ ...request, with_odds: false }) });
  return (
    <section className="try-it card" aria-label="Try it">
      <h2>Try it</h2>
      {/* Until it is typed in, it is drawn afresh for each new suggestion. */}
      <TrialFields key={trying.suggestion} mechanic={request.system.core_mechanic} trial={trial} onChange={setTrial} />
      <button onClick={() => rolling.mutate()}>Roll</button>
      <div role="status">{rolling.data && <Rolls cards={[cardOf(rolling.data.result)]} />}</div>
      {rolling.error && faults.length === 0 && <Trouble message={rolling.error.message} />}
      <FaultList faults={faults} />
      {odds.data?.warnings.map((warning) => (
        <p key={warning} className="notice">
          {warning}
        </p>
      ))}
      {odds.data && <Odds tried={odds.data} />}
      {odds.isPending && <Waiting>Working out the odds</Waiting>}
    </section>
  );
}

function cardOf({ target, critical, notes, ...result }: Resolution): RollCard {
  const remarks = critical ? [`critical ${critical}`, ...notes] : notes;
  return { ...result, kind: "check", rule: null, actor: null, title: "A trial", against: target, notes: remarks };
}
