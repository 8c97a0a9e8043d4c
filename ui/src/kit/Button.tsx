import {
  ArrowLeft,
  ArrowRight,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  type IconNode,
  LogIn,
  LogOut,
  Redo2,
  Undo2,
} from "lucide";
import { type ButtonHTMLAttributes, h } from "preact";
import { memo } from "./memo";

/** These mean back or onward, so they turn with the writing. */
const POINTING = [
  ArrowLeft,
  ArrowRight,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  LogIn,
  LogOut,
  Redo2,
  Undo2,
];

export const Icon = memo(({ of }: { of: IconNode }) => {
  return (
    <svg
      class={POINTING.includes(of) ? "icon pointing" : "icon"}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
});

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon" | "class"> {
  kind?: "plain" | "primary" | "quiet" | "danger";
  icon?: IconNode;
  /** Names a button that shows only its icon. */
  label?: string;
}

export function Button({ kind = "plain", icon, label, children, ...rest }: Props) {
  const classes = `button ${kind}${children ? "" : " icon-only"}`;
  return (
    <button type="button" class={classes} aria-label={label} title={label} {...rest}>
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}
