// Shows the list of names as a table that the teacher can correct, with a choice of grid for each group.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { useSession } from "../app/session";
import { Button } from "../controls/Button";
import { ControlMessages } from "../controls/Messages";
import type { ListGroup, ListRow, NameList, Values } from "../engine/protocol";
import {
  hasANameInEachCell,
  overrulingKeys,
  type Role,
  roleOf,
  ROLES,
  withANameInEachCell,
  withGridsByGroup,
  withRole,
  withRowToggled,
  withSectionFor,
} from "../work/name-list";
import { templateOf, valueOf, type Work } from "../work/work";
import { keyLabel, valueLabel } from "../words/labels";
import type { Words } from "../words/words";

export const NAME_TABLE_ID = "name-table";
/** A list with more rows is past the engine's limit on names. */
const MAX_ROWS = 600;
const MAX_GROUPS = 40;

interface Props {
  readonly list: NameList;
  /** Applies a correction to the current work. */
  readonly correct: (change: (work: Work) => Work) => void;
}

function useNameList(): NameList | null {
  const { work, builder } = useSession();
  const [list, setList] = useState<NameList | null>(null);
  const hasList = valueOf(work, "names") !== undefined;
  useEffect(() => {
    let isWanted = true;
    if (hasList) void builder.readList(work).then((read) => isWanted && setList(read));
    else setList(null);
    return () => {
      isWanted = false;
    };
  }, [work, builder, hasList]);
  return hasList ? list : null;
}

function Columns({ list, correct }: Props): JSX.Element {
  const { words } = useSession();
  return (
    <>
      {list.columns.map(({ number, heading }) => (
        <th key={number} scope="col">
          <label for={`column-${number}`}>{heading || words.say("list.column", { number })}</label>
          <select
            id={`column-${number}`}
            value={roleOf(list, number)}
            onChange={({ currentTarget: { value } }) =>
              correct((work) => withRole(work, list, number, value as Role))
            }
          >
            {ROLES.map((role) => (
              <option key={role} value={role}>
                {words.say(`list.role.${role}`)}
              </option>
            ))}
          </select>
        </th>
      ))}
    </>
  );
}

function Row({ list, correct, row, hasCells }: Props & { row: ListRow; hasCells: boolean }): JSX.Element {
  const { words } = useSession();
  if (row.isNote || (row.name === null && !hasCells)) {
    return (
      <tr class="passed">
        <td colSpan={hasCells ? list.columns.length + 1 : 1}>
          {words.say("list.passedOver", { text: row.cells.join(", ") })}
        </td>
      </tr>
    );
  }
  return (
    <tr class={row.isSkipped ? "skipped" : undefined}>
      <th scope="row">
        {row.name === null ? (
          words.say("list.noName")
        ) : (
          <label>
            <input
              type="checkbox"
              checked={!row.isSkipped}
              onChange={() => correct((work) => withRowToggled(work, list, row.id))}
            />
            <span>{row.name}</span>
          </label>
        )}
      </th>
      {hasCells && row.cells.map((cell, index) => <td key={index}>{cell}</td>)}
    </tr>
  );
}

function gridLabel(words: Words, { size = "9", step, difficulty }: Values): string {
  const level = step
    ? words.say("list.step", { step })
    : difficulty && valueLabel(words, "difficulty", difficulty);
  return [valueLabel(words, "size", size), level].filter(Boolean).join(" · ");
}

function GroupGrid({ list, correct, group }: Props & { group: ListGroup }): JSX.Element {
  const { words, work } = useSession();
  const { top, sections } = templateOf(work);
  const id = `group-grid-${list.groups.indexOf(group)}`;
  const name = group.name ?? words.say(list.groups.length > 1 ? "list.noGroup" : "list.everyone");
  return (
    <div class="field single short">
      <label for={id}>{`${name} (${words.count("names", group.people)})`}</label>
      <select
        id={id}
        value={group.section ?? ""}
        onChange={({ currentTarget: { value } }) => correct((it) => withSectionFor(it, group, Number(value)))}
      >
        {group.section === null && <option value="">{words.say("list.choose")}</option>}
        {sections.map(
          (section, index) =>
            section.group !== undefined && (
              <option key={index} value={index}>
                {gridLabel(words, { ...top, ...section })}
              </option>
            ),
        )}
      </select>
    </div>
  );
}

function Groups({ list, correct }: Props): JSX.Element | null {
  const { words, work } = useSession();
  const overruling = overrulingKeys(work);
  const hasGroups = list.groups.some((group) => group.name !== null);
  const hasSections = templateOf(work).sections.some((section) => section.group !== undefined);
  if (!hasSections || list.groups.length === 0 || (overruling.length > 0 && !hasGroups)) return null;
  if (overruling.length > 0) {
    const settings = overruling.map((key) => keyLabel(words, key)).join(", ");
    const giveBack = (): void => {
      correct(withGridsByGroup);
      document.getElementById(NAME_TABLE_ID)?.focus();
    };
    return (
      <div class="warning">
        <p>{words.say("list.overruled", { settings })}</p>
        <Button onPress={giveBack}>{words.say("list.byGroup")}</Button>
      </div>
    );
  }
  return (
    <fieldset>
      <legend>{words.say("list.groups")}</legend>
      <div class="fields">
        {list.groups.slice(0, MAX_GROUPS).map((group) => (
          <GroupGrid key={group.name} list={list} correct={correct} group={group} />
        ))}
      </div>
    </fieldset>
  );
}

export function NameTable(): JSX.Element | null {
  const session = useSession();
  const { words, work } = session;
  const list = useNameList();
  const messages = <ControlMessages control={NAME_TABLE_ID} />;
  if (!list) return messages;
  const correct: Props["correct"] = (change) =>
    session.change(change(session.work), { control: NAME_TABLE_ID });
  const hasCells = list.columns.length > 1;
  const isEach = hasANameInEachCell(work);
  const names = list.groups.reduce((sum, group) => sum + group.people, 0);
  return (
    <div class="name-list">
      <p id="name-table-count" role="status">
        {words.say("list.read", { names: words.count("names", names) })}
      </p>
      <div
        id={NAME_TABLE_ID}
        class="name-table"
        role="region"
        aria-labelledby="name-table-count"
        tabIndex={0}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">{words.say("list.sheetFor")}</th>
              {hasCells && <Columns list={list} correct={correct} />}
            </tr>
          </thead>
          <tbody>
            {list.rows.slice(0, MAX_ROWS).map((row) => (
              <Row key={row.id} list={list} correct={correct} row={row} hasCells={hasCells} />
            ))}
          </tbody>
        </table>
      </div>
      {list.hiddenRows > 0 && <p class="help">{words.say("list.hidden", { count: list.hiddenRows })}</p>}
      {list.otherSheets.length > 0 && (
        <p class="help">{words.say("list.sheets", { names: list.otherSheets.join(", ") })}</p>
      )}
      {(hasCells || isEach) && (
        <label class="each">
          <input
            type="checkbox"
            checked={isEach}
            onChange={() => correct((it) => withANameInEachCell(it, !isEach))}
          />
          {words.say("list.each")}
        </label>
      )}
      <Groups list={list} correct={correct} />
      {messages}
    </div>
  );
}
