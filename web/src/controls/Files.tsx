// The input for a key that takes the visitor's files.

import type { JSX } from "preact";

import { type Session, useSession } from "../app/session";
import type { Key } from "../work/catalogue";
import { identify, nameFor, type OwnFile, readFile, withFileFor, withPuzzles } from "../work/opening";
import { isReferencedIn } from "../work/own-pages";
import { withFile } from "../work/work";
import type { Binding } from "./binding";
import { Button } from "./Button";
import { FileButton } from "./FileButton";

/**
 * Reads the files and returns them. A picture that one of the other files names is only stored, since it belongs
 * to that page of Markdown and is not a page itself.
 */
async function readAll(session: Session, files: readonly File[]): Promise<OwnFile[]> {
  const all: OwnFile[] = [];
  for (const file of files) {
    const read = await readFile(file);
    if ("kind" in read) {
      session.setNotice(read);
      return [];
    }
    all.push(read);
  }
  const pages = all.map(({ name, bytes }) => [name, bytes] as const);
  const shown = all.filter(({ name }) => isReferencedIn(pages, name));
  for (const { name, bytes } of shown)
    session.change(withFile(session.work, name, bytes), { continues: true });
  return all.filter((file) => !shown.includes(file));
}

async function addFilesToBook(session: Session, key: Key, files: readonly File[]): Promise<void> {
  for (const [index, read] of (await readAll(session, files)).entries()) {
    // The first file of puzzles takes the place of the earlier ones, and those chosen with it follow it.
    const puzzles = key.name === "from" && index === 0 ? await identify(read, session.builder) : null;
    if (puzzles && "kind" in puzzles) return session.setNotice(puzzles);
    const changed = puzzles
      ? withPuzzles(session.work, puzzles, session.locale)
      : withFileFor(session.work, key.name, read, key.isRepeatable);
    session.change(changed, { control: key.name });
  }
}

async function addFilesToSection(session: Session, binding: Binding, files: readonly File[]): Promise<void> {
  const names = binding.key.isRepeatable ? (binding.value?.split("\n") ?? []) : [];
  for (const read of await readAll(session, files)) {
    const name = nameFor(session.work, read);
    session.change(withFile(session.work, name, read.bytes), { continues: true });
    names.push(name);
  }
  if (names.length > 0) binding.set([...new Set(names)].join("\n"));
}

/** Sets the files as the control's value, for the whole book or for one section. */
export function addFiles(session: Session, binding: Binding, files: readonly File[]): Promise<void> {
  const isForWholeBook = binding.id === binding.key.name;
  return isForWholeBook
    ? addFilesToBook(session, binding.key, files)
    : addFilesToSection(session, binding, files);
}

export function Files({ binding }: { binding: Binding }): JSX.Element {
  const { id, key, value, set } = binding;
  const session = useSession();
  const { words } = session;
  const names = value?.split("\n") ?? [];
  const remove = (name: string): void => {
    set(names.filter((other) => other !== name).join("\n") || null);
    document.getElementById(`${id}-choose`)?.focus();
  };
  return (
    <div class="files">
      <FileButton
        id={`${id}-choose`}
        multiple={key.isRepeatable}
        onFiles={(files) => void addFiles(session, binding, files)}
      >
        {words.say("action.chooseFile")}
      </FileButton>
      {names.map((name) => (
        <span class="file" key={name}>
          <span>{name}</span>
          <Button look="icon" icon="close" onPress={() => remove(name)}>
            {words.say("action.remove", { name })}
          </Button>
        </span>
      ))}
    </div>
  );
}
