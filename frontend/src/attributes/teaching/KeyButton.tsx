import { type ComponentProps, type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { Button } from "@/design/Button";
import styles from "./Teacher.module.css";

const KEY_CAPS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", ArrowDown: "↓" };
const USES_KEYS = "input, textarea, [role=dialog], [role=alertdialog], [role=menu]";

function isShortcut(event: KeyboardEvent, key: string) {
  const { repeat, altKey, ctrlKey, metaKey, target } = event;
  if (repeat || altKey || ctrlKey || metaKey) return false;
  if (target instanceof Element && target.closest(USES_KEYS)) return false;
  return event.key.toLowerCase() === key.toLowerCase();
}

/** Someone who has scrolled on to the rest of the page is no longer answering. */
function isInSight(element?: Element | null) {
  const box = element?.getBoundingClientRect();
  return box !== undefined && box.top + box.height / 2 > 0;
}

interface Props extends Pick<ComponentProps<typeof Button>, "variant" | "small" | "isDisabled"> {
  shortcut: string;
  onPress: () => void;
  children: ReactNode;
}

/** A button that one key presses, wherever on the page the focus is. */
export function KeyButton({ shortcut, children, ...button }: Props) {
  const cap = useRef<HTMLElement>(null);
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!isShortcut(event, shortcut) || !isInSight(cap.current?.closest("section"))) return;
    event.preventDefault();
    if (!button.isDisabled) button.onPress();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKeyDown(event);
    // Captured, because React Aria's controls keep key presses from bubbling.
    addEventListener("keydown", listener, { capture: true });
    return () => removeEventListener("keydown", listener, { capture: true });
  }, []);

  return (
    <Button {...button}>
      {children}
      <kbd ref={cap} aria-hidden className={styles.key}>
        {KEY_CAPS[shortcut] ?? shortcut}
      </kbd>
    </Button>
  );
}
