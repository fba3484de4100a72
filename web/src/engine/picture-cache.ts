// Caches pictures of pages. They are drawn one at a time, and only while a component is waiting for them.

import type { Drawing } from "./protocol";
import type { BookBuilder } from "./book-builder";

const MAX_CACHED = 200;
/** Thumbnails wait this long after a full page is drawn, so that the browser can paint that first. */
const MILLISECONDS_TO_PAINT = 300;

interface PictureRequest {
  readonly drawing: Drawing;
  readonly onDrawn: (picture: Blob) => void;
}

function isThumbnail({ pixels, design }: Drawing): boolean {
  return pixels !== undefined || design !== undefined;
}

export class PictureCache {
  private readonly cache = new Map<string, Blob>();
  private readonly requests = new Set<PictureRequest>();
  private isDrawing = false;
  private painting: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly builder: BookBuilder) {}

  /** Requests a picture, and returns a function that cancels the request. */
  request(drawing: Drawing, onDrawn: (picture: Blob) => void): () => void {
    const request = { drawing, onDrawn };
    this.requests.add(request);
    // Drawing starts after this task, so that a full page goes before a thumbnail that was requested just earlier.
    queueMicrotask(() => void this.drawAll());
    return () => this.requests.delete(request);
  }

  private async drawAll(): Promise<void> {
    if (this.isDrawing) return;
    this.isDrawing = true;
    for (let request = this.next(); request; request = this.next()) {
      const picture = await this.pictureOf(request.drawing);
      if (this.requests.delete(request) && picture) request.onDrawn(picture);
      if (!isThumbnail(request.drawing)) this.holdThumbnails();
    }
    this.isDrawing = false;
  }

  private next(): PictureRequest | undefined {
    const requests = [...this.requests];
    return (
      requests.find((request) => !isThumbnail(request.drawing)) ?? (this.painting ? undefined : requests[0])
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
    if (!this.cache.has(name)) {
      const outcome = await this.builder.draw(drawing);
      if (outcome.kind === "done" && outcome.value) this.cache.set(name, outcome.value);
      const [oldest] = this.cache.keys();
      if (this.cache.size > MAX_CACHED && oldest) this.cache.delete(oldest);
    }
    return this.cache.get(name);
  }
}
