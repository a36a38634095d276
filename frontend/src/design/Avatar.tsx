import type { ReactNode } from "react";
import styles from "./Avatar.module.css";

type Size = "small" | "large";

/** A round badge that stands in for a picture of something. */
export function Emblem({ size, children }: { size?: Size; children: ReactNode }) {
  return (
    <span aria-hidden className={styles.emblem} data-size={size}>
      {children}
    </span>
  );
}

export function Avatar({ name, size }: { name: string; size?: Size }) {
  const [initial] = name;
  return <Emblem size={size}>{initial}</Emblem>;
}
