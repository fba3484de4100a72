import type { JSX } from "preact";

import { useSession } from "../app/session";
import { Picture } from "./Picture";

/** Shows the front cover of the open book in one design. */
export function CoverPicture({ name }: { name: string }): JSX.Element | null {
  const { built } = useSession();
  if (!built) return null;
  const { aspect } = built.summary.parts[0];
  return (
    <Picture drawing={{ book: built.id, part: "cover", page: 0, design: name }} aspect={aspect} label="" />
  );
}
