// Fills a shelf as a visitor would, and saves the browser's storage as this release's fixture, which releases.test.js
// opens. Run it once for each release, as `web/test tests/store-release.js`. `RELEASE` overrules the version.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";

import {
  assertShelf,
  button,
  download,
  drop,
  editPuzzle,
  follow,
  inShareDialog,
  open,
  projectFile,
  PUZZLES,
  saved,
  settled,
  shownCommand,
  type,
  visit,
} from "./harness.js";
import { readStorage } from "./storage.js";

const release = process.env.RELEASE ?? /^version = "(.*)"$/m.exec(projectFile("Cargo.toml"))[1];
const folder = new URL(`../../tests/fixtures/${release}/browser/`, import.meta.url);

visit(
  `the storage of release ${release} is saved`,
  { hash: "#count=6&clues=40,30&per-page=2&title=Winter" },
  async (page) => {
    const files = {};
    /** The name of each book on the shelf, with that of its record as the page saved it. */
    const books = {};
    const keep = async (name) => {
      const record = await saved(page, "record");
      Object.assign(files, record);
      [books[name]] = Object.keys(record);
    };

    await type(page, "Dedication", "For Ana");
    await drop(page, {
      "thanks.md": "# Thanks\n\n![](me.jpg)",
      "me.jpg": projectFile("tests/fixtures/pictures/quarters.jpg"),
    });
    await button(page.getByRole("dialog"), "Your pages after the answers").click();
    await settled(page);
    await editPuzzle(page, 2, "Put it in this place", { "Paste a puzzle of your own": PUZZLES[0] });
    await keep("Winter");

    await follow(page, "purpose=class&template=worksheet&title=Robins&size=6");
    await type(page, "Type or paste your pupils’ names", "Ana\nBen\nZoë");
    await keep("Robins");

    await open(page, { "mine.txt": PUZZLES.join("\n") });
    await type(page, "Title", "Mine");
    await keep("Mine");

    await follow(
      page,
      "title=Cages&theme=modern&paper=a5&hints&section=count%3D2%26variant%3Dkiller%26size%3D6&section=count%3D2%26difficulty%3Dhard",
    );
    await download(page);
    await keep("Cages");
    const address = await inShareDialog(page, () => page.locator("#shared-link").textContent());
    const link = { fragment: new URL(address).hash, command: await shownCommand(page) };
    Object.assign(files, await saved(page, "template"));

    await assertShelf(page, Object.keys(books));
    // The page's language is kept too. The open book would follow it, so another is opened first.
    await follow(page, "count=1&lang=fr&title=Dernier");
    await keep("Dernier");
    await page.locator("header select").selectOption("es");
    await settled(page);
    files["storage.json"] = `${await readStorage(page)}\n`;
    files["contents.json"] = `${JSON.stringify({ language: "es", books, link }, null, 2)}\n`;

    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const [name, contents] of Object.entries(files)) writeFileSync(new URL(name, folder), contents);
  },
);
