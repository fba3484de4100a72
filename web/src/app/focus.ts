// Moves the keyboard's focus, and the view, to another part of the page.

import type { Session, Tab } from "./session";

export function openTab(session: Session, tab: Tab): void {
  session.set({ tab });
  document.getElementById(`tab-${tab}`)?.focus();
}

/** Focuses a message, and scrolls it to the middle so that its control is in view too. */
export function reveal(message: HTMLElement | null): void {
  message?.focus({ preventScroll: true });
  if (!message?.closest(".actions")) message?.scrollIntoView({ block: "center" });
}

export function showProblem(): void {
  reveal(document.querySelector<HTMLElement>(".problem"));
}
