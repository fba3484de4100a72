// The first tab, where the visitor picks a purpose and makes the few choices that matter for it.

import { Fragment, type JSX } from "preact";

import { openTab } from "../app/focus";
import { type Session, useSession } from "../app/session";
import { type Binding, bookBinding } from "../controls/binding";
import { Button } from "../controls/Button";
import { Field } from "../controls/Field";
import { PurposePicture } from "../drawings/PurposePicture";
import { isOn, type Key, keyNamed } from "../work/catalogue";
import { SEARCH_KEYS, STARTS, withFolding, withPictures } from "../work/purposes";
import { isTypedPage } from "../work/typed-pages";
import { commandOf, linesOf, type Purpose, PURPOSES, valueOf, type Work } from "../work/work";
import { NAME_TABLE_ID, NameTable } from "./NameTable";
import { PASTE_ID, PasteBox } from "./PasteBox";
import { TYPED_PAGES, TypedPages } from "./TypedPages";

const PER_PAGE = ["1", "2", "4", "6", "9", "12"];
/** The commonest sizes of puzzle books. The engine knows which ones a shop prints. */
const TRIMS = ["5x8in", "5.5x8.5in", "6x9in", "7x10in", "8x10in", "8.5x11in", "a5", "a4"];
const SHEETS = ["a4", "letter", "legal", "a3", "tabloid"];
/** These purposes have a box into which the contents of a key's file can be pasted. */
const PASTED_KEYS: Partial<Record<Purpose, "from" | "names">> = { own: "from", class: "names" };
const HELD_KEYS = [
  "author",
  "volume",
  "isbn",
  "cover-design",
  "cover-image",
  "logo",
  "front",
  "back",
  "bleed",
  "crop-marks",
];
const BOOK_PURPOSES: readonly Purpose[] = ["home", "large", "sell", "daily", "course", "own"];

function basicBinding(session: Session, key: Key): Binding {
  const binding = bookBinding(session, key);
  if (key.name === "theme") return { ...binding, isPictured: true };
  if (key.name === "per-page") return { ...binding, choices: PER_PAGE };
  if (key.name === "paper" && session.work.purpose === "sell") return { ...binding, choices: TRIMS };
  if (key.name === "print-on" || (key.name === "paper" && session.work.purpose === "zine")) {
    return { ...binding, choices: SHEETS };
  }
  if (key.name !== "fold") return binding;
  return {
    ...binding,
    set: (value) => session.change(withFolding(session.work, isOn(value)), { control: "fold" }),
  };
}

function Purposes(): JSX.Element {
  const session = useSession();
  const { words, work } = session;
  return (
    <fieldset aria-describedby="purpose-about">
      <legend>
        <h2>{words.say("purpose.question")}</h2>
      </legend>
      <div class="purposes">
        {PURPOSES.map((purpose) => (
          <label key={purpose} class="purpose">
            <input
              type="radio"
              name="purpose"
              checked={purpose === work.purpose}
              onChange={() => session.switchPurpose(purpose)}
            />
            <PurposePicture purpose={purpose} />
            <span>{words.say(`purpose.${purpose}`)}</span>
          </label>
        ))}
      </div>
      <p id="purpose-about" class="lead">
        {words.say(`purpose.${work.purpose}.about`)}
      </p>
    </fieldset>
  );
}

function hasFrontFiles(work: Work): boolean {
  return !linesOf(work, "front").every(isTypedPage);
}

/** Returns whether the purpose makes a bound book, which may have a dedication and an introduction. */
function hasTypedPages(work: Work): boolean {
  return (
    commandOf(work) === "make" && (BOOK_PURPOSES.includes(work.purpose) || linesOf(work, "front").length > 0)
  );
}

function AsPictures(): JSX.Element {
  const session = useSession();
  return (
    <div class="field tick">
      <label for="as-pictures">{session.words.say("basics.asPictures")}</label>
      <input
        id="as-pictures"
        type="checkbox"
        checked={commandOf(session.work) === "export"}
        onChange={(event) => session.change(withPictures(session.work, event.currentTarget.checked))}
      />
    </div>
  );
}

/** Returns the names of the keys that the work's purpose shows. */
function basicKeys(work: Work): string[] {
  const start = STARTS[work.purpose];
  const choices = (commandOf(work) === "export" && start.choicesForPictures) || start.choices;
  const isFolded = choices.includes("fold") && isOn(valueOf(work, "fold"));
  const offered = choices.filter(
    (name) => valueOf(work, "from") === undefined || !SEARCH_KEYS.includes(name),
  );
  // IngramSpark has no formula for the spine, and no prices on record. A printer that is not built in has no
  // prices either, and may want a bleed.
  const isForIngram = valueOf(work, "printer") === "ingram";
  const isForNoShop = (valueOf(work, "printer") ?? "home") === "home";
  const inPlaceOfPrice = isForIngram ? ["spine-width"] : isForNoShop ? ["bleed", "crop-marks"] : ["price"];
  const usual = offered.flatMap((name) => (name === "price" ? inPlaceOfPrice : name));
  // Whatever an opened book has of these can be changed or removed here, whichever its purpose.
  const held = HELD_KEYS.filter((name) => valueOf(work, name) !== undefined);
  const names = [...usual, ...(isFolded ? ["print-on", "manual-duplex"] : []), ...held];
  return [...new Set(names)].filter(
    (name) => name !== "front" || hasFrontFiles(work) || usual.includes(name),
  );
}

export function basicControls({ work }: Session): string[] {
  const names = basicKeys(work);
  return [
    ...names,
    ...(PASTED_KEYS[work.purpose] ? [PASTE_ID] : []),
    ...(hasTypedPages(work) ? TYPED_PAGES : []),
    ...(names.includes("names") ? [NAME_TABLE_ID] : []),
  ];
}

export function Basics(): JSX.Element {
  const session = useSession();
  const { words, work } = session;
  const keys = basicKeys(work).flatMap((name) => keyNamed(name, commandOf(work)) ?? []);
  const pasted = PASTED_KEYS[work.purpose];
  return (
    <>
      <Purposes />
      <div class="fields" key={work.purpose}>
        {pasted && <PasteBox setting={pasted} />}
        {STARTS[work.purpose].choicesForPictures && <AsPictures />}
        {keys.map((key) => (
          <Fragment key={key.name}>
            {key.name === "front" && <TypedPages />}
            <Field binding={basicBinding(session, key)} />
            {key.name === "names" && <NameTable />}
          </Fragment>
        ))}
        {hasTypedPages(work) && !keys.some(({ name }) => name === "front") && <TypedPages />}
      </div>
      <p class="onward">
        {work.purpose === "home" && (
          <Button look="link" onPress={() => openTab(session, "clues")}>
            {words.say("basics.clues")}
          </Button>
        )}
        <Button look="link" onPress={() => openTab(session, "all")}>
          {words.say("basics.all")}
        </Button>
      </p>
    </>
  );
}
