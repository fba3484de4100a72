// The input for a set of pictures, which is either built in or several of the visitor's files.

import type { JSX } from "preact";

import { type Session, useSession } from "../app/session";
import { type OwnFile, readFile, withFolderFor } from "../work/own-files";
import { FileButton } from "./FileButton";
import { type InputProps, Menu } from "./inputs";

async function addFolder(session: Session, key: string, files: readonly File[]): Promise<void> {
  const read: OwnFile[] = [];
  for (const file of files) {
    const outcome = await readFile(file);
    if ("kind" in outcome) return session.set({ notice: outcome });
    read.push(outcome);
  }
  session.change(withFolderFor(session.work, key, read), { control: key });
}

export function NameOrFolder(props: InputProps): JSX.Element {
  const session = useSession();
  const { id, key } = props.binding;
  // A section's control has an id of its own, and offers only the built-in sets.
  const isForWholeBook = id === key.name;
  return (
    <>
      <Menu {...props} />
      {isForWholeBook && (
        <div class="onward close">
          <FileButton
            look="link"
            icon={undefined}
            multiple
            onFiles={(files) => void addFolder(session, key.name, files)}
          >
            {session.words.say("action.ownPictures")}
          </FileButton>
        </div>
      )}
    </>
  );
}
