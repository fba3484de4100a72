// Edits one puzzle of the open book.

import type { Bytes, Edit } from "../engine/protocol";
import { workOfRecord } from "../work/opening";
import { withRecord } from "../work/records";
import { valueOf, withSetting, type Work } from "../work/work";
import type { Notice, Session } from "./session";

const EDITED_RECORD = "edited record.json";

/**
 * Returns the work that gives the edited record's book. If that has more or fewer puzzles than the settings say, the
 * work takes the record's own sections, so that the form shows the true counts. Names, dates and a file of puzzles
 * decide the count themselves.
 */
async function editedWork(
  { builder }: Session,
  work: Work,
  record: Bytes | undefined,
  changesTheCount: boolean,
): Promise<Work> {
  const isCounted = ["names", "start-date", "words", "from"].every((key) => valueOf(work, key) === undefined);
  const files = record && changesTheCount && isCounted && new Map(work.files).set(EDITED_RECORD, record);
  const opened = files && (await builder.read("openRecord", EDITED_RECORD, files));
  if (!opened || opened.kind !== "done") return withRecord({ ...work }, record);
  const counted = { ...workOfRecord(opened.value), name: work.name, purpose: work.purpose };
  const withOutputs = ["record", "preview"].reduce<Work>(
    (all, key) => withSetting(all, key, valueOf(work, key) ?? null),
    counted,
  );
  return withRecord(
    { ...withOutputs, files: new Map([...work.files, ...counted.files]) },
    opened.value.record,
  );
}

/** Makes the edit as one step of undo, or returns why it cannot be made. */
export async function applyEdit(session: Session, edit: Edit): Promise<Notice | null> {
  const built = await session.builder.finished();
  if (built === "abandoned") return { kind: "ended" };
  if (!built) return session.problem;
  const outcome = await session.builder.callWithProgress("edit", edit);
  if (outcome.kind !== "done") return outcome;
  const changesTheCount = edit.kind === "remove" || edit.kind === "insert";
  const work = await editedWork(session, built.work, outcome.value, changesTheCount);
  if (session.work !== built.work) return { kind: "ended" };
  session.shelf.current.isProofed = true;
  const to = "to" in edit ? edit.to : edit.number;
  const fields = { number: String(edit.number), to: String(to) };
  session.change(work, { remark: { phrase: `edited.${edit.kind}`, fields, offer: "undo", puzzle: to } });
  return null;
}
