// Takes seeded random steps on the page, in two tabs, and checks each against a model of what the visitor made.
// MODEL_SEEDS=5,6,7 and MODEL_STEPS=200 give other and longer walks.

import assert from "node:assert/strict";

import {
  assertSameFiles,
  assertShelf,
  button,
  choose,
  commandLine,
  control,
  download,
  editPuzzle,
  follow,
  onShelf,
  open,
  openBook,
  press,
  PUZZLES,
  reload,
  saved,
  savedPuzzles,
  secondTab,
  tick,
  type,
  visit,
} from "./harness.js";

const SEEDS = (process.env.MODEL_SEEDS ?? "1,2").split(",").map(Number);
const STEPS = Number(process.env.MODEL_STEPS ?? 42);
const FIELDS = "count=8&difficulty=easy&per-page=4";
const TARGET = "Move it to number";

/** Returns a function that draws a whole number below its argument, by Park and Miller's generator. */
function randomNumbers(seed) {
  let state = seed * 7919;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** The model. A book's `state` is its title, dedication and puzzles. No two books have one title. */
class Walk {
  books = [];
  tabs = [];
  names = 0;

  constructor(seed) {
    this.below = randomNumbers(seed);
  }

  get page() {
    return this.tab.page;
  }

  get state() {
    return this.tab.book.state;
  }

  freshTitle() {
    return `Book ${++this.names}`;
  }

  /** Returns the printed number of one of the open book's puzzles. */
  number() {
    return 1 + this.below(this.state.puzzles.length);
  }

  shelve(state) {
    this.books.push({ state });
    return this.books.at(-1);
  }

  turnTo(book) {
    Object.assign(this.tab, { book, past: [] });
  }

  change(changes) {
    this.tab.past.push(this.state);
    this.tab.book.state = { ...this.state, ...changes };
  }

  async startByLink(page, go) {
    const title = this.freshTitle();
    this.tab ??= { page };
    await go(`${FIELDS}&seed=${this.names}&title=${title}`);
    this.turnTo(this.shelve({ title, dedication: "", puzzles: await savedPuzzles(this.page) }));
  }

  async retitle() {
    const title = this.freshTitle();
    await type(this.page, "Title", title);
    this.change({ title });
    return title;
  }

  async replaceWith(action) {
    const number = this.number();
    await editPuzzle(this.page, number, action);
    const fresh = (await savedPuzzles(this.page))[number - 1];
    assert.ok(!this.state.puzzles.includes(fresh));
    this.change({ puzzles: this.state.puzzles.with(number - 1, fresh) });
  }

  async assertOpenBook(step) {
    const [title, dedication] = await Promise.all(
      ["Title", "Dedication"].map((label) => control(this.page, label).inputValue()),
    );
    assert.deepEqual({ title, dedication, puzzles: await savedPuzzles(this.page) }, this.state, step);
  }
}

/** Each step acts in the current tab, and brings the model up to date. */
const STEP_KINDS = {
  retitle: (walk) => walk.retitle(),
  async dedicate(walk) {
    const dedication = `For reader ${++walk.names}`;
    await type(walk.page, "Dedication", dedication);
    walk.change({ dedication });
    // Typing in one box twice running is one step of undo, so another step parts the two.
    await STEP_KINDS.restyle(walk);
  },
  async restyle(walk) {
    const isLetter = (await control(walk.page, "Page size").inputValue()) === "letter";
    await choose(walk.page, "Page size", isLetter ? "A4" : "Letter");
    walk.change({});
  },
  replace: (walk) => walk.replaceWith("Replace it"),
  async move(walk) {
    const { puzzles } = walk.state;
    const from = walk.number();
    const to = 1 + ((from + walk.below(puzzles.length - 1)) % puzzles.length);
    const [moved, other] = [puzzles[from - 1], puzzles[to - 1]];
    const isSwap = walk.below(2) === 0;
    await editPuzzle(walk.page, from, isSwap ? "Swap the two" : "Move", { [TARGET]: to });
    walk.change({
      puzzles: isSwap
        ? puzzles.with(from - 1, other).with(to - 1, moved)
        : puzzles.toSpliced(from - 1, 1).toSpliced(to - 1, 0, moved),
    });
  },
  async removeOrInsert(walk) {
    const { puzzles } = walk.state;
    const number = walk.number();
    if (puzzles.length > 4 && (puzzles.includes(PUZZLES[0]) || walk.below(2) === 0)) {
      await editPuzzle(walk.page, number, "Remove it");
      walk.change({ puzzles: puzzles.toSpliced(number - 1, 1) });
    } else if (!puzzles.includes(PUZZLES[0])) {
      await editPuzzle(walk.page, number, "Insert it before", { "Paste a puzzle of your own": PUZZLES[0] });
      walk.change({ puzzles: puzzles.toSpliced(number - 1, 0, PUZZLES[0]) });
    }
  },
  async undo(walk) {
    await walk.replaceWith("Replace it");
    for (let steps = 1 + walk.below(2); steps > 0 && walk.tab.past.length > 0; steps--) {
      // Titles are typed in runs, and an old one may have gone to another book.
      if (walk.tab.past.at(-1).title !== walk.state.title) break;
      await press(walk.page, "Undo");
      walk.tab.book.state = walk.tab.past.pop();
    }
  },
  async reload(walk) {
    await reload(walk.page);
    walk.turnTo(walk.tab.book);
  },
  link: (walk) => walk.startByLink(walk.page, (fields) => follow(walk.page, fields)),
  async lookAtAnotherPurpose(walk) {
    await tick(walk.page, "My own puzzles");
    await reload(walk.page);
    await openBook(walk.page, walk.state.title);
    walk.turnTo(walk.tab.book);
  },
  async openItsRecord(walk) {
    await open(walk.page, await saved(walk.page, "record"));
    walk.turnTo(walk.shelve(walk.state));
    await walk.retitle();
  },
  async openAnother(walk) {
    const closed = walk.books.filter((book) => !walk.tabs.some((tab) => tab.book === book));
    if (closed.length === 0) return;
    const book = closed[walk.below(closed.length)];
    await openBook(walk.page, book.state.title);
    walk.turnTo(book);
  },
  otherTab(walk) {
    walk.tab = walk.tabs.find((tab) => tab !== walk.tab);
  },
  /** Both tabs change one book, which then is two. */
  async collide(walk) {
    await walk.retitle();
    const { page: first, state } = walk;
    STEP_KINDS.otherTab(walk);
    await openBook(walk.page, state.title);
    walk.turnTo(walk.shelve(state));
    await walk.retitle();
    await first.getByText("Both versions are on your shelf").waitFor();
  },
};

for (const seed of SEEDS) {
  visit(
    `nothing that the visitor made is lost in random steps, seed ${seed}`,
    { hash: "#count=1" },
    async (page) => {
      const walk = new Walk(seed);
      await walk.startByLink(page, (fields) => follow(page, fields));
      await onShelf(page, async () => {
        await button(page, "Delete Book for home").click();
        await button(page, "Delete").click();
      });
      walk.tabs = [walk.tab, { page: await secondTab(page) }];
      STEP_KINDS.otherTab(walk);
      await STEP_KINDS.link(walk);

      // The kinds are dealt like cards, so that even a short walk has them all.
      const taken = [];
      const deck = [];
      while (taken.length < STEPS) {
        if (deck.length === 0) deck.push(...Object.keys(STEP_KINDS));
        taken.push(...deck.splice(walk.below(deck.length), 1));
        await STEP_KINDS[taken.at(-1)](walk);
        await walk.assertOpenBook(taken.join(" "));
      }

      walk.tab = { page: await secondTab(page) };
      for (const tab of walk.tabs) await tab.page.close();
      await assertShelf(
        walk.page,
        walk.books.map(({ state }) => state.title),
      );
      for (const book of walk.books) {
        await openBook(walk.page, book.state.title);
        walk.turnTo(book);
        await walk.assertOpenBook("at the end");
        const stem = book.state.title.toLowerCase().replace(" ", "-");
        const line = `sudokubook make --from ${stem}.json -o ${stem}.pdf`;
        assertSameFiles(await download(walk.page), await commandLine(line, await saved(walk.page, "record")));
      }
    },
  );
}
