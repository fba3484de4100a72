// Keeps short texts in the browser. Even naming a storage throws if the browser blocks it, and the page then does
// without.

type Place = "localStorage" | "sessionStorage";

export function readNote(place: Place, key: string): string | null {
  try {
    return globalThis[place].getItem(key);
  } catch {
    return null;
  }
}

export function writeNote(place: Place, key: string, text: string): void {
  try {
    globalThis[place].setItem(key, text);
  } catch {
    // The shelf reports blocked storage, and no note holds any of the visitor's work.
  }
}
