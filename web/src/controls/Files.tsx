// The input for a key that takes the visitor's files.

import type { JSX } from "preact";

import { openIdentified } from "../app/open-files";
import { type Session, useSession } from "../app/session";
import { baseName } from "../engine/paths";
import { identifyAll } from "../work/opening";
import { correctedName, type IdentifiedFile, nameFor, withContents, withFileFor } from "../work/own-files";
import { isReferencedIn } from "../work/own-pages";
import { withoutSearch } from "../work/purposes";
import { isTypedPage } from "../work/typed-pages";
import { linesOf, withSetting, type Work } from "../work/work";
import type { Binding } from "./binding";
import { Button } from "./Button";
import { FileButton } from "./FileButton";

/** Puts the files in the place of one of the key's files, and keeps that place among the others. */
function withReplaced(work: Work, key: string, replaced: string, files: readonly IdentifiedFile[]): Work {
  const names = linesOf(work, key);
  const at = names.indexOf(replaced);
  const without = withSetting(work, key, names.toSpliced(at, 1).join("\n") || null);
  const added = files.reduce((changed, file) => withFileFor(changed, key, file, true), without);
  const fresh = linesOf(added, key).slice(names.length - 1);
  return withSetting(added, key, names.toSpliced(at, 1, ...fresh).join("\n"));
}

function addToBook(session: Session, work: Work, { key }: Binding, files: readonly IdentifiedFile[]): void {
  const isPuzzles = key.name === "from";
  // The first file of puzzles takes the place of the earlier ones, and those chosen with it follow it.
  const changed = files.reduce(
    (held, file, index) => withFileFor(held, key.name, file, key.isRepeatable && (index > 0 || !isPuzzles)),
    isPuzzles ? withoutSearch(work) : work,
  );
  session.change(changed, { control: key.name });
}

function addToSection(
  session: Session,
  work: Work,
  binding: Binding,
  files: readonly IdentifiedFile[],
): void {
  const earlier = binding.value?.split("\n") ?? [];
  const names = binding.key.isRepeatable ? [...earlier] : [];
  let changed = work;
  for (const file of files) {
    const name = correctedName(earlier, file) ?? nameFor(changed, file);
    changed = withContents(changed, name, file.bytes);
    names.push(name);
  }
  const value = [...new Set(names)].join("\n");
  session.change(changed);
  if (value !== (binding.value ?? "")) binding.set(value);
}

/** Sets the files as the control's value, for the whole book or for one section. */
export async function addFiles(
  session: Session,
  binding: Binding,
  chosen: readonly File[],
  replaced?: string,
): Promise<void> {
  const all = await identifyAll(chosen, session.builder);
  if ("kind" in all) return session.set({ notice: all });
  const { id, key } = binding;
  const isForWholeBook = id === key.name;
  if (isForWholeBook && key.name === "from" && all.some(({ type }) => type === "Record")) {
    return openIdentified(session, all);
  }
  // A picture that a page names belongs to that page, and is not a page itself.
  const pages = [...all.map(({ name, bytes }) => [name, bytes] as const), ...session.work.files];
  const shown = key.isRepeatable ? all.filter(({ name }) => isReferencedIn(pages, name)) : [];
  const work = shown.reduce((held, { name, bytes }) => withContents(held, name, bytes), session.work);
  const files = all.filter((file) => !shown.includes(file));
  if (replaced !== undefined && files.length > 0) {
    session.change(withReplaced(work, key.name, replaced, files), { control: key.name });
    requestAnimationFrame(() => document.getElementById(`${id}-choose`)?.focus());
  } else (isForWholeBook ? addToBook : addToSection)(session, work, binding, files);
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
  const drop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void addFiles(session, binding, key.isRepeatable ? files : files.slice(0, 1));
  };
  const isAdding = key.isRepeatable && key.name !== "from";
  const shown = names.filter((name) => !isTypedPage(name));
  return (
    <div class="files" onDrop={drop}>
      <FileButton
        id={`${id}-choose`}
        multiple={key.isRepeatable}
        onFiles={(files) => void addFiles(session, binding, files)}
      >
        {words.say(isAdding && shown.length > 0 ? "action.addFile" : "action.chooseFile")}
      </FileButton>
      {shown.map((name) => (
        <span class="file" key={name}>
          <span>{baseName(name)}</span>
          {isAdding && id === key.name && (
            <FileButton
              look="icon"
              multiple
              onFiles={(files) => void addFiles(session, binding, files, name)}
            >
              {words.say("action.replaceFile", { name: baseName(name) })}
            </FileButton>
          )}
          <Button look="icon" icon="close" onPress={() => remove(name)}>
            {words.say("action.remove", { name: baseName(name) })}
          </Button>
        </span>
      ))}
    </div>
  );
}
