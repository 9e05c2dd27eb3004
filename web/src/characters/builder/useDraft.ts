import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { api, keyHeader, unwrap } from "../../api/client";
import { loadStored, saveStored } from "../../ui/storage";
import { useDebounced } from "../../ui/hooks/useDebounced";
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

interface DraftState {
  blueprint: Blueprint;
  step: string;
}

/** Holds a draft while it is edited. It is saved to the server, and unsent changes are kept in the browser. */
export function useDraft({ id, blueprint, step }: Draft) {
  const unsent = `draft:${id}`;
  const [work, setWork] = useState(
    () => (loadStored(unsent) as DraftState | null) ?? { blueprint: { ...BLANK, ...blueprint }, step },
  );
  // An answer from the server and a click can both make a change before the next render.
  const latest = useRef(work);
  const settled = useDebounced(work);
  const { mutate, error } = useMutation({
    scope: { id: unsent },
    mutationFn: (body: DraftState) => {
      const params = { path: { draft_id: id }, header: keyHeader() };
      return unwrap(api.PUT("/api/v1/rpg/character-drafts/{draft_id}", { params, body }));
    },
    onSuccess: (_, sent) => {
      if (JSON.stringify(loadStored(unsent)) === JSON.stringify(sent)) saveStored(unsent, null);
    },
  });

  useEffect(() => {
    if (loadStored(unsent)) mutate(settled);
  }, [mutate, unsent, settled]);

  function change(changes: Partial<Blueprint>, nextStep?: string) {
    const now = latest.current;
    latest.current = { blueprint: { ...now.blueprint, ...changes }, step: nextStep ?? now.step };
    setWork(latest.current);
    saveStored(unsent, latest.current);
  }

  return { ...work, change, error, forget: () => saveStored(unsent, null) };
}
