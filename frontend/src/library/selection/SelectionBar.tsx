import { X } from "lucide-react";
import { Button, IconButton } from "@/design/Button";
import { TagSelection } from "@/tagging/TagSelection";
import styles from "./selection.module.css";
import type { Selection } from "./useSelection";

export function SelectionBar({ selection }: { selection: Selection }) {
  return (
    <section aria-label="Selection" className={`row ${styles.bar}`}>
      <IconButton small icon={X} label="Clear selection" onPress={selection.clear} />
      <strong role="status">{selection.ids.size.toLocaleString("en")} selected</strong>
      <Button small variant="quiet" onPress={selection.selectAll}>
        Select all
      </Button>
      <TagSelection ids={[...selection.ids]} />
    </section>
  );
}
