// Caches pictures of pages. They are drawn one at a time, and only while a component is waiting for them.

import type { Drawing } from "./protocol";
import type { Studio } from "./studio";

const MOST_KEPT = 200;
/** Thumbnails wait this long after a full page is drawn, so that the browser can paint that first. */
const MILLISECONDS_TO_PAINT = 300;

interface Wish {
  readonly drawing: Drawing;
  readonly grant: (picture: Blob) => void;
}

export class Gallery {
  private readonly kept = new Map<string, Blob>();
  private readonly wishes = new Set<Wish>();
  private isDrawing = false;
  private painting: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly studio: Studio) {}

  /** Requests a picture, and returns a function that cancels the request. */
  wish(drawing: Drawing, grant: (picture: Blob) => void): () => void {
    const wish = { drawing, grant };
    this.wishes.add(wish);
    // Drawing starts after this task, so that a full page goes before a thumbnail that was requested just earlier.
    queueMicrotask(() => void this.drawAll());
    return () => this.wishes.delete(wish);
  }

  private async drawAll(): Promise<void> {
    if (this.isDrawing) return;
    this.isDrawing = true;
    for (let wish = this.next(); wish; wish = this.next()) {
      const picture = await this.pictureOf(wish.drawing);
      if (this.wishes.delete(wish) && picture) wish.grant(picture);
      if (wish.drawing.pixels === undefined) this.holdThumbnails();
    }
    this.isDrawing = false;
  }

  private next(): Wish | undefined {
    const wishes = [...this.wishes];
    return (
      wishes.find((wish) => wish.drawing.pixels === undefined) ?? (this.painting ? undefined : wishes[0])
    );
  }

  private holdThumbnails(): void {
    clearTimeout(this.painting);
    this.painting = setTimeout(() => {
      this.painting = undefined;
      void this.drawAll();
    }, MILLISECONDS_TO_PAINT);
  }

  private async pictureOf(drawing: Drawing): Promise<Blob | undefined> {
    const name = JSON.stringify(drawing);
    if (!this.kept.has(name)) {
      const outcome = await this.studio.ask("draw", drawing);
      if (outcome.kind === "done" && outcome.value) this.kept.set(name, outcome.value);
      const [oldest] = this.kept.keys();
      if (this.kept.size > MOST_KEPT && oldest) this.kept.delete(oldest);
    }
    return this.kept.get(name);
  }
}
