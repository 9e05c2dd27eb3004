import { formatProblem } from "./errorMessages";
import type { LaterChange, Problem } from "./types";

export class ProblemError extends Error {
  readonly status: number;
  readonly code: string;
  /** The server's own words, which name fields by their paths. `message` is for a person. */
  readonly detail: string;
  readonly laterChanges: LaterChange[] | undefined;

  constructor({
    status,
    code,
    detail,
    later_changes,
  }: Pick<Problem, "status" | "code" | "detail"> & { later_changes?: LaterChange[] }) {
    super(formatProblem({ code, detail }));
    this.detail = detail;
    this.status = status;
    this.code = code;
    this.laterChanges = later_changes;
  }
}

/** No complete response came from Lanthorn, so a write may or may not have happened. */
export class ConnectionError extends Error {
  constructor() {
    super("The connection to Lanthorn was lost. Check that it is still running, then retry.");
  }
}

/** Whether the browser has no cookie that the server accepts. */
export function isSignedOut(error: unknown): boolean {
  return error instanceof ProblemError && error.status === 401;
}

export function isRefusal(error: unknown, ...codes: string[]): boolean {
  return error instanceof ProblemError && codes.includes(error.code);
}

/** Returns the changes that an undo, an edit or a redo would have lost, if that is why it was refused. */
export function laterChangesOf(error: unknown): LaterChange[] | undefined {
  return error instanceof ProblemError ? error.laterChanges : undefined;
}
