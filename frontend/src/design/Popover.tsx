import type { ReactNode } from "react";
import { Popover as AriaPopover, Dialog } from "react-aria-components";
import styles from "./overlays.module.css";

interface Props {
  label: string;
  children: (close: () => void) => ReactNode;
}

/** A small dialog beside the button of its DialogTrigger. */
export function Popover({ label, children }: Props) {
  return (
    <AriaPopover className={styles.popover}>
      <Dialog aria-label={label} className={styles.bubble}>
        {({ close }) => children(close)}
      </Dialog>
    </AriaPopover>
  );
}
