// The header, with the page's name, its language, and the buttons that apply to the whole work.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { FileButton } from "../controls/FileButton";
import { Icon } from "../drawings/Icon";
import { embedded } from "../engine/embedded";
import { LANGUAGES, languageName } from "../words/words";
import { openFiles } from "./open-files";
import { type DialogName, useSession } from "./session";
import { Share } from "./Share";
import { ShelfList } from "./ShelfList";

declare const VERSION: string;

function About(): JSX.Element {
  const { words } = useSession();
  const [licences, setLicences] = useState("");
  const unpack = (): void => void embedded("licences").text().then(setLicences);
  return (
    <>
      <p>{words.say("about.private")}</p>
      <p>{words.say("about.puzzles")}</p>
      <p>{words.say("about.translations")}</p>
      <p translate={false}>sudokubook {VERSION}</p>
      <details onToggle={unpack}>
        <summary>{words.say("about.licences")}</summary>
        <pre class="notices" lang="en">
          {licences}
        </pre>
      </details>
    </>
  );
}

export function Header(): JSX.Element {
  const session = useSession();
  const { words, history, dialog } = session;
  const setDialog = (dialog: DialogName | null): void => session.set({ dialog });
  return (
    <header>
      <h1>
        <Icon name="logo" />
        sudokubook
      </h1>
      <p class="tagline">{words.say("page.tagline")}</p>
      <div class="tools">
        <Button
          look="icon"
          icon="undo"
          id="undo"
          isDisabled={!session.canUndo}
          onPress={() => session.undo()}
        >
          {words.say("action.undo")}
        </Button>
        <Button
          look="icon"
          icon="redo"
          isDisabled={history.future.length === 0}
          onPress={() => session.redo()}
        >
          {words.say("action.redo")}
        </Button>
        <Button look="quiet" icon="shelf" id="shelf" onPress={() => setDialog("shelf")}>
          {words.say("action.shelf")}
        </Button>
        <FileButton look="quiet" multiple onFiles={(files) => void openFiles(session, files)}>
          {words.say("action.open")}
        </FileButton>
        <Button look="quiet" icon="share" onPress={() => setDialog("share")}>
          {words.say("action.share")}
        </Button>
      </div>
      <Button look="icon" icon="about" onPress={() => setDialog("about")}>
        {words.say("action.about")}
      </Button>
      <select
        class="language"
        aria-label={words.say("page.language")}
        value={words.lang}
        onChange={(event) => session.setLanguage(event.currentTarget.value)}
      >
        {LANGUAGES.map((lang) => (
          <option key={lang} value={lang} lang={lang}>
            {languageName(lang)}
          </option>
        ))}
      </select>
      {dialog && (
        <Dialog title={words.say(`action.${dialog}`)} onClose={() => setDialog(null)}>
          {(close) => ({ shelf: <ShelfList close={close} />, share: <Share />, about: <About /> })[dialog]}
        </Dialog>
      )}
    </header>
  );
}
