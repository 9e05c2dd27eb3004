import type { MutationCache } from "@tanstack/react-query";

type TextField = HTMLInputElement | HTMLTextAreaElement;

interface Visit {
  /** What the field held when it was first entered. */
  before: string;
  // The field's form. A field may be unmounted, as on another tab of a dialog, while its text is still unsaved.
  form: HTMLFormElement | null;
  dialog: HTMLDialogElement | null;
  wasTypedIn: boolean;
}

const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=file], [type=range], [type=search])";
const GUARDED = "dialog, [data-asks-before-leaving]";
const QUESTION = "What you have typed here is not saved. Leave, and discard it?";

const visits = new Map<TextField, Visit>();

/** The JSON of each draft that came back after a reload. Its fields hold unsaved text though nobody has typed in them. */
export const restoredDrafts = new Map<string, string>();

/** Whether closing a dialog would lose something that was typed in it. A search is not counted. */
export function hasUnsavedText(scope: Element): boolean {
  const isTyped = [...visits].some(
    ([field, { before, dialog, wasTypedIn }]) =>
      (dialog === scope || scope.contains(field)) && wasTypedIn && field.value !== before && field.value.trim() !== "",
  );
  const drafts = [...restoredDrafts.values()].join();
  const isRestored = ({ value }: TextField) => value !== "" && drafts.includes(JSON.stringify(value));
  return isTyped || [...scope.querySelectorAll<TextField>(TEXT_FIELD)].some(isRestored);
}

/**
 * Tracks typed text until it is saved, and asks before a link, the Back button or closing the tab would lose it. Call
 * this before the app is rendered, so that it handles the Back button before the router does.
 */
export function guardUnsavedText(writes: MutationCache): void {
  let submitted: EventTarget | null = null;
  let address = location.href;

  for (const type of ["focusin", "beforeinput", "input"]) addEventListener(type, noteTyping, true);
  addEventListener("submit", ({ target }) => (submitted = target), true);
  writes.subscribe((change) => {
    if (change.type !== "updated" || !["success", "error"].includes(change.action.type)) return;
    if (change.action.type === "success") noteSaved(submitted);
    submitted = null;
  });

  addEventListener("click", askBeforeLink, true);
  addEventListener("beforeunload", (event) => {
    if (wouldLoseText()) event.preventDefault();
  });
  // The router dispatches these two events.
  for (const type of ["pushState", "replaceState"]) addEventListener(type, () => (address = location.href));
  addEventListener("popstate", (event) => {
    if (new URL(address).pathname !== location.pathname && wouldLoseText() && !confirm(QUESTION)) {
      event.stopImmediatePropagation();
      history.pushState(null, "", address);
    }
    address = location.href;
  });
}

function noteTyping({ target, type }: Event): void {
  if (!(target instanceof Element && target.matches(TEXT_FIELD)) || target.closest("search, [role=search]")) return;
  for (const [field, { dialog }] of visits) if (!field.isConnected && !dialog?.isConnected) visits.delete(field);
  const field = target as TextField;
  const visit = visits.get(field);
  if (type === "input" && visit) visit.wasTypedIn = true;
  else if (!visit?.wasTypedIn) {
    visits.set(field, { before: field.value, form: field.form, dialog: field.closest("dialog"), wasTypedIn: false });
  }
}

/** Marks the submitted form's text as saved, once its write has succeeded. */
function noteSaved(submitted: EventTarget | null): void {
  if (!submitted) return;
  restoredDrafts.clear();
  for (const [field, { form }] of visits) if (form === submitted) visits.delete(field);
}

function wouldLoseText(): boolean {
  return [...document.querySelectorAll(GUARDED)].some(hasUnsavedText);
}

function askBeforeLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest<HTMLAnchorElement>("a[href]") : null;
  const isInThisTab =
    link && !link.target && !link.hasAttribute("download") && !(event.ctrlKey || event.metaKey || event.shiftKey);
  const isAnotherView = isInThisTab && link.origin === location.origin && link.pathname !== location.pathname;
  if (isAnotherView && wouldLoseText() && !confirm(QUESTION)) {
    event.preventDefault();
    event.stopPropagation();
  }
}
