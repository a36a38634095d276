import { useEffect, useEffectEvent } from "react";

const TAKES_KEYS =
  "input:not([type=checkbox], [type=radio]), textarea, [role=menu], [role=listbox], [role=alertdialog]";

let isFieldWanted = false;

/** Asks the next tag field that appears to take the focus. */
export function wantTagField() {
  isFieldWanted = true;
}

export function takeWishForField() {
  const wasWanted = isFieldWanted;
  isFieldWanted = false;
  return wasWanted;
}

/** Hears plain keys that are not meant for a field or a menu. Return true for one that is used. */
export function useShortcuts(onKey: (key: string, target: Element) => boolean) {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || !(target instanceof Element)) return;
    if (!target.closest(TAKES_KEYS) && onKey(key, target)) event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => hear(event);
    document.addEventListener("keydown", listener, { capture: true });
    return () => document.removeEventListener("keydown", listener, { capture: true });
  }, []);
}

/** T goes to the tag field, after `reveal` has brought it into view if need be. */
export function useTagKey(reveal: () => void) {
  useShortcuts((key) => {
    if (key.toLowerCase() !== "t") return false;
    const field = document.querySelector<HTMLElement>("[data-steps-when-empty] input");
    if (field) field.focus();
    else wantTagField();
    reveal();
    return true;
  });
  // A wish made by the last photo's field is not for the next time that the viewer opens.
  useEffect(() => () => void takeWishForField(), []);
}
