// Decides when a search's first pages are laid out, so that they appear soon and do not flicker.

import type { Summary } from "./protocol";
import type { Search } from "./search";
import type { WorkerClient } from "./worker-client";

/** The first pages stop growing at this many puzzles. */
const MAX_PUZZLES = 48;
/** This many puzzles fill the first facing pages of most books. */
const PUZZLES_IN_VIEW = 12;
/** The pages that are in view stay this long, since most searches end sooner. */
const MILLISECONDS_TO_WAIT = 400;
/** The pages are renewed this often while those in view fill up. */
const MILLISECONDS_WHILE_FILLING = 150;
const MILLISECONDS_ONCE_FULL = 700;

/**
 * Has the lead lay out the first pages again and again as they grow, and returns a function that ends this.
 * `isUrgent` says that the preview has no book to show meanwhile.
 */
export function watchFirstPages(
  search: Search,
  lead: WorkerClient,
  isUrgent: boolean,
  newId: () => number,
  onPages: (id: number, summary: Summary) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isWatching = true;
  let puzzles = 0;
  const layOutIn = (milliseconds: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => void layOut(), milliseconds);
  };
  const layOut = async (): Promise<void> => {
    search.onFindings = () => {};
    if (search.isInARound) {
      const id = newId();
      search.sendFindings();
      const outcome = await lead.call("firstPages", id, MAX_PUZZLES);
      if (!isWatching || outcome.kind !== "done") return;
      if (outcome.value) {
        puzzles = outcome.value.puzzles;
        onPages(id, outcome.value);
      }
    }
    if (puzzles >= MAX_PUZZLES) return;
    layOutIn(puzzles < PUZZLES_IN_VIEW ? MILLISECONDS_WHILE_FILLING : MILLISECONDS_ONCE_FULL);
  };
  // A search that is more than half done gets as long again to finish.
  timer = setTimeout(() => layOutIn(search.share > 0.5 ? MILLISECONDS_TO_WAIT : 0), MILLISECONDS_TO_WAIT);
  if (isUrgent) {
    search.onFindings = (done, left) => {
      if (done < PUZZLES_IN_VIEW || left < 2 * done) return;
      clearTimeout(timer);
      void layOut();
    };
  }
  return () => {
    isWatching = false;
    search.onFindings = () => {};
    clearTimeout(timer);
  };
}
