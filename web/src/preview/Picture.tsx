import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import { useSession } from "../app/session";
import type { Drawing } from "../engine/protocol";

interface Props {
  readonly drawing: Drawing;
  readonly aspect: number;
  readonly label: string;
  /** What lies over the page. */
  readonly children?: ComponentChildren;
}

/** Shows one page. The old picture stays until the next has arrived, so that nothing flickers. */
export function Picture({ drawing, aspect, label, children }: Props): JSX.Element {
  const { pictures } = useSession();
  const [shown, setShown] = useState<{ address: string; book: number } | null>(null);
  const { book, part, page, pixels, design } = drawing;
  useLayoutEffect(
    () => pictures.request(drawing, (picture) => setShown({ address: URL.createObjectURL(picture), book })),
    [book, part, page, pixels, design],
  );
  useEffect(() => () => void (shown && URL.revokeObjectURL(shown.address)), [shown]);
  return (
    <span class="paper" style={{ aspectRatio: String(aspect) }}>
      {shown && <img src={shown.address} alt={label} draggable={false} data-book={shown.book} />}
      {children}
    </span>
  );
}
