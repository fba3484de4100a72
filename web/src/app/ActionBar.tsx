// The bar at the foot of the page, with the book's summary, the progress and the download buttons.

import type { JSX } from "preact";

import { Button } from "../controls/Button";
import type { BuiltBook } from "../engine/book-builder";
import { commandOf, freshSeed, valueOf, withSetting } from "../work/work";
import { paperLabel } from "../words/labels";
import type { Words } from "../words/words";
import { downloadFile, downloadZip, roleOf } from "./downloads";
import { openTab } from "./focus";
import { LastRemark } from "./LastRemark";
import { MessageBar } from "./MessageBar";
import { NextVolume } from "./NextVolume";
import { Progress, useIsLong } from "./Progress";
import { useSession } from "./session";

/** Only this many extra files get a button. The zip and the printing tab have them all. */
const MAX_EXTRA_BUTTONS = 2;

function description(words: Words, { summary }: BuiltBook): string {
  const { puzzles, parts, paper, sheet } = summary;
  const extent = paper
    ? [words.count("pages", parts[0].pages), paperLabel(words, paper)]
    : [words.count("pictures", parts[0].pages)];
  const printOn = sheet ? [words.say("status.printOn", { paper: paperLabel(words, sheet) })] : [];
  return [words.count("puzzles", puzzles), ...extent, ...printOn].join(" · ");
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
      {isLong && <Progress onCancel={() => session.cancel()} />}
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
      <p class={isLong && session.awaitedFiles > 0 ? "awaiting" : "visually-hidden"} role="status">
        {isLong && session.awaitedFiles > 0 && words.say("status.awaiting")}
      </p>
      <LastRemark />
      <div class="buttons">
        {!hasOwnPuzzles && (
          <Button
            look="quiet"
            icon="dice"
            onPress={() =>
              session.change(withSetting(session.work, "seed", freshSeed()), {
                remark: { phrase: "edited.all", offer: "undo" },
              })
            }
          >
            {words.say("action.newPuzzles")}
          </Button>
        )}
        <span class="further">
          <NextVolume look="quiet" />
        </span>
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
