import type { JSX } from "preact";

import { Icon, type IconName } from "../drawings/Icon";

export interface ButtonProps {
  /** With the look `icon`, the text serves only as a tooltip and for screen readers. */
  readonly look?: "main" | "plain" | "quiet" | "icon" | "link" | "danger";
  readonly icon?: IconName;
  /** A disabled button does nothing. It uses `aria-disabled`, since the `disabled` attribute would lose the focus. */
  readonly isDisabled?: boolean;
  readonly id?: string;
  readonly describedBy?: string;
  readonly onPress: () => void;
  readonly children: string;
}

export function Button({
  look = "plain",
  icon,
  isDisabled,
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
      aria-disabled={isDisabled || undefined}
      aria-describedby={describedBy}
      onClick={() => !isDisabled && onPress()}
    >
      {icon && <Icon name={icon} />}
      <span class={look === "icon" ? "visually-hidden" : "words"}>{children}</span>
    </button>
  );
}
