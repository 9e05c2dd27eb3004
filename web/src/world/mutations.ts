import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useRef } from "react";
import { api, keyHeader, unwrap } from "../api/client";
import { ConnectionError, isRefusal } from "../api/errors";
import { ensureSession } from "../api/sessions";
import type { NewEvent } from "../api/types";
import { asText, isSame, makeUniqueId, type Entry } from "./entries";
import type { Kind } from "./kinds";
import { entriesOf, readWorld, worldQuery, type World } from "./queries";

const MOST_TRIES = 5;

export interface Edit {
  /** Undefined for a new entry. */
  id?: string;
  /** The entry as the person saw it when they decided. */
  seen?: Entry;
  /** The fields to merge in, or null to remove it. */
  fields: Entry | null;
}

/** The entry is no longer as the person saw it, so nothing was written. */
export class EditConflictError extends Error {
  readonly now: Entry | undefined;

  constructor(kind: Kind, now: Entry | undefined) {
    super(`Someone else has just ${now ? "changed" : "removed"} this ${kind.noun}, so nothing was saved.`);
    this.now = now;
  }
}

/** Saves edits to one section's entries. Another write to the log blocks an edit only if it touched the same entry. */
export function useEditEntry(shown: World, kind: Kind) {
  const cache = useQueryClient();
  const campaignId = shown.campaign.id;
  // Retrying after a lost answer sends the very same request, so that it cannot add a second entry.
  const unanswered = useRef<{ edit: Edit; send: () => Promise<unknown> }>(undefined);

  async function record(edit: Edit): Promise<void> {
    let again = isSame(unanswered.current?.edit, edit) ? unanswered.current?.send : undefined;
    unanswered.current = undefined;
    let world = shown;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const sessionId = world.campaign.open_session_id;
      if (sessionId) {
        const send = again ?? requestFor(sessionId, world.sequence, eventFor(world, kind, edit));
        again = undefined;
        try {
          await send();
          return;
        } catch (error) {
          if (error instanceof ConnectionError) unanswered.current = { edit, send };
          if (!isRefusal(error, "stale_event_sequence", "session_ended")) throw error;
        }
      } else {
        await ensureSession(campaignId);
      }
      world = await readWorld(campaignId);
    }
    throw new Error("The campaign is changing too fast to get a word in. Try again in a moment.");
  }

  return useMutation({ mutationFn: record, onSettled: () => cache.invalidateQueries(worldQuery(campaignId)) });
}

function eventFor(world: World, kind: Kind, { id, seen, fields }: Edit): NewEvent {
  const entries = entriesOf(world, kind);
  const entryId = id ?? makeUniqueId(asText(fields?.name ?? fields?.text), kind.noun.toLowerCase(), entries);
  const now = entries.get(entryId);
  if (!isSame(now, seen)) throw new EditConflictError(kind, now);
  const [write, remove] = kind.eventTypes;
  return { event_type: fields ? write : remove, event_payload: { ...fields, [kind.idField]: entryId } };
}

function requestFor(session_id: string, sequence: number, event: NewEvent) {
  const params = { path: { session_id }, header: keyHeader() };
  const body = { expected_last_event_sequence: sequence, events: [event] };
  return () => unwrap(api.POST("/api/v1/rpg/sessions/{session_id}/events", { params, body }));
}
