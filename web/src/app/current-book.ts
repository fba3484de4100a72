// Acts on the book that the current settings give, never on an earlier one.

import type { BuiltBook } from "../engine/book-builder";
import type { Calls } from "../engine/protocol";
import { showProblem } from "./focus";
import type { Session } from "./session";

/** Waits for the book. If there is none, it shows the error. */
export async function currentBook(session: Session): Promise<BuiltBook | null> {
  const built = await session.builder.finished();
  if (!built) showProblem();
  return built;
}

/** Waits for the book and makes a call about it. If that fails, it shows why and returns undefined. */
export async function callOnBook<Name extends keyof Calls>(
  session: Session,
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]> | undefined> {
  if (!(await currentBook(session))) return undefined;
  const outcome = await session.builder.callWithProgress(name, ...args);
  if (outcome.kind === "done") return outcome.value;
  if (outcome.kind !== "ended") session.set({ notice: outcome });
  return undefined;
}
