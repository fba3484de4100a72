// Applies a teacher's corrections to a list of names. Each is a setting, which the engine uses as it reads the list.

import type { ListGroup, NameList } from "../engine/protocol";
import { templateOf, valueOf, withSetting, type Work } from "./work";

export const ROLES = ["unused", "name", "surname", "group"] as const;
export type Role = (typeof ROLES)[number];

/** The value of `name-column` that makes every cell a name. */
const EACH = "each";
const COLUMN_KEYS = ["name-column", "group-column", "group-as"];
/** As flags, these overrule what the template says for each group. */
const GRID_KEYS = ["size", "step", "difficulty"];

function without(work: Work, keys: readonly string[]): Work {
  return keys.reduce((changed, key) => withSetting(changed, key, null), work);
}

/** Removes the corrections. A new list has other rows and columns, so the old corrections would do harm. */
export function withoutCorrections(work: Work): Work {
  return without(work, ["skip-rows", ...COLUMN_KEYS]);
}

/** Copies the earlier choice of columns. A list that is being typed keeps its columns, though its rows may move. */
export function withColumnsOf(earlier: Work, work: Work): Work {
  return COLUMN_KEYS.reduce((changed, key) => withSetting(changed, key, valueOf(earlier, key) ?? null), work);
}

/** Keeps the same people left out when the list's text is edited, though their lines may have moved. */
export function withSkippedRowsOf(earlier: Work, work: Work, oldText: string, newText: string): Work {
  const [oldLines, newLines] = [oldText.split("\n"), newText.split("\n")];
  const moved = (valueOf(earlier, "skip-rows")?.split(",") ?? []).flatMap((id) => {
    const index = Number(/\d+/.exec(id)?.[0]) - 1;
    const line = oldLines[index];
    // Two pupils may have one name, so the line is matched by its place among its equals.
    const rank = oldLines.slice(0, index).filter((other) => other === line).length;
    const found = newLines.flatMap((other, at) => (other === line ? [at] : []))[rank];
    // A line that is not found was edited or deleted. Only an edit leaves the lines after it in place.
    const isEdited = newLines.length === oldLines.length && !oldLines.includes(newLines[index] ?? "");
    const at = found ?? (isEdited ? index : undefined);
    return at === undefined ? [] : [id.replace(/\d+/, String(at + 1))];
  });
  return withSetting(work, "skip-rows", moved.join(",") || null);
}

export function roleOf(list: NameList, column: number): Role {
  if (list.nameColumns.includes(column)) return list.nameColumns[0] === column ? "name" : "surname";
  return list.groupColumn === column ? "group" : "unused";
}

export function withRole(work: Work, list: NameList, column: number, role: Role): Work {
  const others = list.nameColumns.filter((other) => other !== column);
  const names = role === "name" ? [column, ...others] : role === "surname" ? [...others, column] : others;
  const named = withSetting(without(work, ["name-column"]), "name-column", names.join(",") || null);
  if (role === "group") return withSetting(named, "group-column", String(column));
  return list.groupColumn === column ? withSetting(named, "group-column", "none") : named;
}

export function hasANameInEachCell(work: Work): boolean {
  return valueOf(work, "name-column") === EACH;
}

export function withANameInEachCell(work: Work, isOn: boolean): Work {
  return withSetting(withoutCorrections(work), "name-column", isOn ? EACH : null);
}

export function withRowToggled(work: Work, list: NameList, id: string): Work {
  const skipped = list.rows.filter((row) => row.isSkipped !== (row.id === id)).map((row) => row.id);
  return withSetting(without(work, ["skip-rows"]), "skip-rows", skipped.join(",") || null);
}

export function overrulingKeys(work: Work): string[] {
  return GRID_KEYS.filter((key) => key in work.flags);
}

export function withGridsByGroup(work: Work): Work {
  return without(work, overrulingKeys(work));
}

/** Gives a group of the list the puzzles of one of the template's sections. */
export function withSectionFor(work: Work, group: ListGroup, section: number): Work {
  const own = `${group.name ?? "none"}=`;
  const target = templateOf(work).sections[section]?.group?.split(",")[0] ?? "";
  const others = work.flags["group-as"]?.split("\n").filter((pair) => !pair.startsWith(own)) ?? [];
  return withSetting(work, "group-as", [...others, own + target].join("\n"));
}

/**
 * Switches from worksheets to named sheets when there is a list of names, and back when there is none. The number
 * of pages is cleared, since it then means something else.
 */
export function withTemplateForNames(work: Work): Work {
  const [from, to] = "names" in work.flags ? ["worksheet", "class"] : ["class", "worksheet"];
  if (work.purpose !== "class" || work.flags.template !== from) return work;
  return withSetting(withSetting(work, "template", to), "pages", null);
}
