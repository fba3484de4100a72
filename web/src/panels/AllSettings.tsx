// The tab with a control for every key, grouped as in the library's table of keys.

import { Fragment, type JSX } from "preact";

import { CommandLine } from "../app/CommandLine";
import { type Session, useSession } from "../app/session";
import { type Binding, bookBinding } from "../controls/binding";
import { Field } from "../controls/Field";
import { type Key, keysOf, TEMPLATE_NAMES } from "../work/catalogue";
import { requestOf } from "../work/request";
import { commandOf } from "../work/work";
import { TypedPages } from "./TypedPages";

function bindingOf(session: Session, key: Key): Binding {
  const binding = bookBinding(session, key);
  return key.name === "template" ? { ...binding, choices: TEMPLATE_NAMES } : binding;
}

export function AllSettings(): JSX.Element {
  const session = useSession();
  const keys = keysOf(commandOf(session.work));
  const groups = [...new Set(keys.map((key) => key.group))];
  return (
    <>
      {groups.map((group) => (
        <div class="group-of-keys" key={group}>
          <h2>{session.words.find(`group.${group}`) ?? group}</h2>
          <div class="fields">
            {keys
              .filter((key) => key.group === group)
              .map((key) => (
                <Fragment key={key.name}>
                  {key.name === "front" && <TypedPages />}
                  <Field binding={bindingOf(session, key)} />
                </Fragment>
              ))}
          </div>
        </div>
      ))}
      {requestOf(session.work) && (
        <div class="group-of-keys way">
          <h2>{session.words.say("share.command")}</h2>
          <CommandLine id="command" />
        </div>
      )}
    </>
  );
}
