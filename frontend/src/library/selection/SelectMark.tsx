import { Check } from "lucide-react";
import { Button } from "react-aria-components";
import { nameOf, type Resource } from "../resource";
import styles from "./selection.module.css";
import type { Selection } from "./useSelection";

interface Props {
  resource: Resource;
  selection: Selection;
  isFirst: boolean;
}

/** The first tile's mark is always in sight, and all are once something is selected. */
export function SelectMark({ resource, selection, isFirst }: Props) {
  return (
    <Button
      className={styles.mark}
      aria-label={`Select ${nameOf(resource)}`}
      aria-pressed={selection.ids.has(resource.id)}
      data-in-sight={isFirst || selection.ids.size > 0}
      onPress={({ shiftKey }) => selection.toggle(resource.id, shiftKey)}
    >
      <Check />
    </Button>
  );
}
