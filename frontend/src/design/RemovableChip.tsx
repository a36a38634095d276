import { X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./Button";
import styles from "./RemovableChip.module.css";

interface Props {
  picture?: ReactNode;
  removeLabel: string;
  onRemove: () => void;
  children: ReactNode;
}

export function RemovableChip({ picture, removeLabel, onRemove, children }: Props) {
  return (
    <span className={`row ${styles.chip}`}>
      <span className="truncate">{children}</span>
      {picture}
      <IconButton small icon={X} label={removeLabel} onPress={onRemove} />
    </span>
  );
}
