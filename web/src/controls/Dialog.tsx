import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { useSession } from "../app/session";
import { Button } from "./Button";

interface Props {
  readonly title: string;
  readonly isSmall?: boolean;
  readonly onClose: () => void;
  /** A function receives the way to close the dialog. */
  readonly children: ComponentChildren | ((close: () => void) => ComponentChildren);
}

export function Dialog({ title, isSmall, onClose, children }: Props): JSX.Element {
  const { words } = useSession();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // The browser must close the dialog itself, so that it restores the focus.
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class={isSmall ? "small" : undefined}
      aria-labelledby={id}
      onClose={onClose}
      onPointerDown={(event) => event.target === dialog.current && close()}
    >
      <div class="dialog-body">
        <div class="dialog-head">
          <h2 id={id}>{title}</h2>
          <Button look="icon" icon="close" onPress={close}>
            {words.say("action.close")}
          </Button>
        </div>
        {typeof children === "function" ? children(close) : children}
      </div>
    </dialog>
  );
}
