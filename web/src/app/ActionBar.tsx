// The bar at the foot of the page, with the book's summary, the progress and the download buttons.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Button } from "../controls/Button";
import type { BuiltBook } from "../engine/book-builder";
import { commandOf, freshSeed, valueOf, withSetting } from "../work/work";
import { paperLabel } from "../words/labels";
import type { Words } from "../words/words";
import { downloadFile, downloadZip, roleOf } from "./downloads";
import { openTab } from "./focus";
import { MessageBar } from "./MessageBar";
import { useSession } from "./session";

/** Progress appears only after this delay, since shorter work ends before anyone could read it. */
const MILLISECONDS_BEFORE_PROGRESS = 400;

/** Only this many extra files get a button. The zip and the printing tab have them all. */
const MAX_EXTRA_BUTTONS = 2;

function useIsLong(isBusy: boolean): boolean {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    if (!isBusy) return setLong(false);
    const timer = setTimeout(() => setLong(true), MILLISECONDS_BEFORE_PROGRESS);
    return () => clearTimeout(timer);
  }, [isBusy]);
  return isBusy && isLong;
}

function description(words: Words, { summary }: BuiltBook): string {
  const { puzzles, parts, paper } = summary;
  const extent = paper
    ? [words.count("pages", parts[0].pages), paperLabel(words, paper)]
    : [words.count("pictures", parts[0].pages)];
  return [words.count("puzzles", puzzles), ...extent].join(" · ");
}

function Progress(): JSX.Element {
  const session = useSession();
  const { words } = session;
  const { progress } = session.builder.status;
  const task = words.find(`task.${progress?.task}`) ?? words.say("task.starting");
  const isCounted = progress !== null && progress.done > 0;
  return (
    <div class="progress">
      <label>
        <span>
          {task}
          {isCounted && ": " + words.say("preview.place", { shown: progress.done, total: progress.total })}
        </span>
        {isCounted ? <progress key="counted" value={progress.done} max={progress.total} /> : <progress />}
      </label>
      <Button onPress={() => session.cancel()}>{words.say("action.cancel")}</Button>
    </div>
  );
}

/** Lists the book's extra files in words, since their buttons are hidden on a phone. */
function extraFileNames(words: Words, built: BuiltBook): string {
  const roles = new Set(built.summary.files.slice(1).map((file) => roleOf(built, file)));
  return [...roles].map((role) => words.say(role)).join(", ");
}

function ExtraFiles({ built, hasZip }: { built: BuiltBook; hasZip: boolean }): JSX.Element {
  const session = useSession();
  const { words } = session;
  const { files } = built.summary;
  const parts = files.filter((file) => roleOf(built, file) !== "file.book");
  return (
    <>
      {parts.slice(0, MAX_EXTRA_BUTTONS).map((file) => (
        <span class="further" key={file}>
          <Button icon="download" onPress={() => void downloadFile(session, files.indexOf(file))}>
            {words.say(roleOf(built, file))}
          </Button>
        </span>
      ))}
      {hasZip && (
        <Button icon="download" onPress={() => void downloadZip(session)}>
          {words.say("action.downloadAll")}
        </Button>
      )}
    </>
  );
}

export function ActionBar(): JSX.Element {
  const session = useSession();
  const { words, work, built, saved } = session;
  const { isBusy } = session.builder.status;
  const isLong = useIsLong(isBusy);
  const isBook = commandOf(work) === "make";
  // The fronts are of no use without the backs.
  const needsBothSides = built?.summary.hasSeparateSides === true;
  const hasMore = built !== null && built.summary.files.length > 1;
  const hasOwnPuzzles = work.purpose === "own" || valueOf(work, "from") !== undefined;
  return (
    <section class="actions" aria-label={words.say("page.actions")}>
      <MessageBar />
      {isLong && <Progress />}
      <p class={isLong ? "visually-hidden" : "summary"} role="status">
        <strong>{isLong ? words.say("task.puzzles") : built && description(words, built)}</strong>
        {saved && (
          <span>
            {words.say("status.saved", { name: saved })}{" "}
            {hasMore &&
              saved === built?.summary.files[0] &&
              words.say("status.more", { names: extraFileNames(words, built) })}
          </span>
        )}
      </p>
      {saved && !isLong && session.tab !== "print" && (
        <Button look="link" onPress={() => openTab(session, "print")}>
          {words.say("tab.print")}
        </Button>
      )}
      <div class="buttons">
        {!hasOwnPuzzles && (
          <Button
            look="quiet"
            icon="dice"
            onPress={() => session.change(withSetting(session.work, "seed", freshSeed()))}
          >
            {words.say("action.newPuzzles")}
          </Button>
        )}
        {built && hasMore && <ExtraFiles built={built} hasZip={!needsBothSides} />}
        <Button
          look="main"
          icon="download"
          isDisabled={!built && !isBusy && !session.problem}
          onPress={() => void (isBook && !needsBothSides ? downloadFile(session, 0) : downloadZip(session))}
        >
          {words.say(
            !isBook ? "action.downloadPictures" : needsBothSides ? "action.downloadSides" : "action.download",
          )}
        </Button>
      </div>
    </section>
  );
}
