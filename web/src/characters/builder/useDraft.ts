import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { answerTo, api, freshKey } from "../../api/client";
import { load, save } from "../../ui/storage";
import { useSettled } from "../../ui/hooks/useDebounced";
import type { Blueprint, Draft } from "../types";

const BLANK: Blueprint = {
  name: "",
  class_id: null,
  race_id: null,
  background_id: "acolyte",
  method: "standard-array",
  scores: {},
  levels: [{}],
  kit: {},
  bought: null,
  prepared: [],
  homebrew: null,
};

interface Work {
  blueprint: Blueprint;
  step: string;
}

/** A draft being worked on. The server keeps it, and the browser keeps whatever has not yet got there. */
export function useDraft({ id, blueprint, step }: Draft) {
  const unsent = `draft:${id}`;
  const [work, setWork] = useState(
    () => (load(unsent) as Work | null) ?? { blueprint: { ...BLANK, ...blueprint }, step },
  );
  // An answer from the server and a click can both make a change before the next render.
  const latest = useRef(work);
  const settled = useSettled(work);
  const { mutate, error } = useMutation({
    scope: { id: unsent },
    mutationFn: (body: Work) => {
      const params = { path: { draft_id: id }, header: freshKey() };
      return answerTo(api.PUT("/api/v1/rpg/character-drafts/{draft_id}", { params, body }));
    },
    onSuccess: (_, sent) => {
      if (JSON.stringify(load(unsent)) === JSON.stringify(sent)) save(unsent, null);
    },
  });

  useEffect(() => {
    if (load(unsent)) mutate(settled);
  }, [mutate, unsent, settled]);

  function change(changes: Partial<Blueprint>, nextStep?: string) {
    const now = latest.current;
    latest.current = { blueprint: { ...now.blueprint, ...changes }, step: nextStep ?? now.step };
    setWork(latest.current);
    save(unsent, latest.current);
  }

  return { ...work, change, error, forget: () => save(unsent, null) };
}
