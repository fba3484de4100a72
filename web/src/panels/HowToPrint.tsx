// The tab with the engine's steps for printing the book, and with the book's files.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { downloadFile, roleOf } from "../app/downloads";
import { useSession } from "../app/session";
import { Button } from "../controls/Button";
import { isStepPicture, StepPicture } from "../drawings/StepPicture";
import type { PrintingStep } from "../engine/protocol";
import type { BuiltBook } from "../engine/book-builder";
import { withCover } from "../work/choices";
import { withFolding } from "../work/purposes";
import { type Purpose, withSetting, type Work } from "../work/work";
import { sentence } from "../words/diagnostics";
import type { Phrase } from "../words/words";

/** A button beside a step, which changes the settings. */
interface Offer {
  readonly phrase: Phrase;
  readonly change: (work: Work) => Work;
  /** If this is given, no other purpose gets the button. */
  readonly purposes?: readonly Purpose[];
}

const SHEETS_PER_BUNDLE = "4";
const USUAL_BLEED = "3mm";

const OFFERS: Readonly<Record<string, Offer | undefined>> = {
  "one-sided": { phrase: "print.offerOneSide", change: (work) => withSetting(work, "manual-duplex", "true") },
  bundles: {
    phrase: "print.offerBundles",
    change: (work) => withSetting(work, "signature", SHEETS_PER_BUNDLE),
  },
  cover: { phrase: "print.offerCover", change: withCover },
  "copy-shop": {
    phrase: "print.offerCopyShop",
    change: (work) => withSetting(withSetting(work, "bleed", USUAL_BLEED), "crop-marks", "true"),
    purposes: ["home", "own", "sell", "daily", "course", "large"],
  },
  fold: { phrase: "print.offerFold", change: (work) => withFolding(work, true), purposes: ["home", "own"] },
};

function Files({ built }: { built: BuiltBook }): JSX.Element {
  const session = useSession();
  const { words } = session;
  return (
    <div class="group-of-keys">
      <h2>{words.say("print.files")}</h2>
      <ul class="outputs">
        {built.summary.files.map((name, index) => (
          <li key={name}>
            <b>{words.say(roleOf(built, name))}</b>
            <span>{name}</span>
            <Button look="icon" icon="download" onPress={() => void downloadFile(session, index)}>
              {words.say("action.downloadFile", { name })}
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Step({ step: { message, picture, offer: name } }: { step: PrintingStep }): JSX.Element {
  const session = useSession();
  const offer = OFFERS[name ?? ""];
  const isOffered = offer && (offer.purposes?.includes(session.work.purpose) ?? true);
  const accept = ({ change }: Offer): void => {
    session.change(change(session.work));
    document.getElementById("panel")?.focus();
  };
  return (
    <li>
      <div>
        <p>{sentence(session, message)}</p>
        {isOffered && <Button onPress={() => accept(offer)}>{session.words.say(offer.phrase)}</Button>}
      </div>
      {isStepPicture(picture) && <StepPicture name={picture} />}
    </li>
  );
}

/** The last book's steps stay until the engine has sent the next book's, so that nothing flickers. */
function Steps({ book }: { book: number }): JSX.Element {
  const { builder } = useSession();
  const [shown, setShown] = useState<{ book: number; steps: PrintingStep[] } | null>(null);
  useLayoutEffect(() => {
    void builder.call("printingSteps", book).then((outcome) => {
      if (outcome.kind === "done" && outcome.value) setShown({ book, steps: outcome.value });
    });
  }, [builder, book]);
  return (
    <ol class="steps" aria-busy={shown?.book !== book}>
      {shown?.steps.map((step, index) => (
        <Step key={index} step={step} />
      ))}
    </ol>
  );
}

export function HowToPrint(): JSX.Element {
  const { words, built } = useSession();
  return (
    <>
      <h2>{words.say("tab.print")}</h2>
      {built ? <Steps book={built.id} /> : <p class="lead">{words.say("print.waiting")}</p>}
      {built && built.summary.files.length > 1 && <Files built={built} />}
    </>
  );
}
