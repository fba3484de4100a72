/** Strips the folders from a path. A template may name folders, but the page's files and downloads have none. */
export function baseName(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? path;
}
