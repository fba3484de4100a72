// Acts on the book that the current settings give, never on an earlier one.

import type { BookBuilder, BuiltBook } from "../engine/book-builder";
import type { Calls, Outcome } from "../engine/protocol";
import { showProblem } from "./focus";
import type { Session } from "./session";

/** Waits for the book. If there is none, it shows the error. */
export async function currentBook(session: Session): Promise<BuiltBook | null> {
  const built = await session.builder.finished();
  if (built === "abandoned") return null;
  if (!built) showProblem();
  return built;
}

/** Waits for the book and has the builder work on it. If that fails, it shows why and returns undefined. */
export async function workOnBook<Value>(
  session: Session,
  work: (builder: BookBuilder) => Promise<Outcome<Value>>,
): Promise<Value | undefined> {
  if (!(await currentBook(session))) return undefined;
  const outcome = await work(session.builder);
  if (outcome.kind === "done") return outcome.value;
  if (outcome.kind !== "ended") session.set({ notice: outcome });
  return undefined;
}

export function callOnBook<Name extends keyof Calls>(
  session: Session,
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]> | undefined> {
  return workOnBook(session, (builder) => builder.callWithProgress(name, ...args));
}
