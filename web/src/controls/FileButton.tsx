import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { Button, type ButtonProps } from "./Button";

interface Props extends Omit<ButtonProps, "onPress"> {
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** A button that asks for files. The browser's own would be in the browser's language, not the page's. */
export function FileButton({ multiple, onFiles, ...button }: Props): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    // Clearing the input lets the visitor choose the same file again after editing it.
    input.value = "";
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <Button icon="open" {...button} onPress={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        hidden
        multiple={multiple}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
