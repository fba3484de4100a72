import type { JSX } from "preact";

import { Icon, type IconName } from "../drawings/Icon";

export interface ButtonProps {
  /** With the look `icon`, the text serves only as a tooltip and for screen readers. */
  readonly look?: "main" | "plain" | "quiet" | "icon" | "link";
  readonly icon?: IconName;
  /** A disabled button does nothing. It uses `aria-disabled`, since the `disabled` attribute would lose the focus. */
  readonly isIdle?: boolean;
  readonly id?: string;
  readonly describedBy?: string;
  readonly onPress: () => void;
  readonly children: string;
}

export function Button({
  look = "plain",
  icon,
  isIdle,
  id,
  describedBy,
  onPress,
  children,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      id={id}
      class={`button ${look}`}
      title={look === "icon" ? children : undefined}
      aria-disabled={isIdle || undefined}
      aria-describedby={describedBy}
      onClick={() => !isIdle && onPress()}
    >
      {icon && <Icon name={icon} />}
      <span class={look === "icon" ? "unseen" : "words"}>{children}</span>
    </button>
  );
}
