import { useDndContext } from "@dnd-kit/core";
import { ChevronUp, Target } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useSteering } from "../steering/context";
import { Lesson } from "./Lesson";
import { Pairs } from "./Pairs";
import styles from "./panel.module.css";
import { allPlaced } from "./placement";
import { Rings } from "./Rings";

/** Beside the results; on a phone, a sheet that also rises whenever a picture is picked up. */
export function RingsPanel() {
  const { search, placement } = useSteering();
  const [isRaised, setRaised] = useState(false);
  const isDragging = useDndContext().active !== null;
  const placed = allPlaced(placement).length;
  const content = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (isDragging) content.current?.scrollTo({ top: 0 });
  }, [isDragging]);

  // A conflict is shown above the results, where the sheet would hide it.
  const hasConflict = search.conflict.length > 0;
  useEffect(() => {
    if (hasConflict) setRaised(false);
  }, [hasConflict]);

  return (
    <aside aria-label="Rings" className={styles.panel} data-raised={isRaised || isDragging}>
      <button
        type="button"
        className={`row ${styles.handle}`}
        aria-expanded={isRaised}
        onClick={() => setRaised(!isRaised)}
      >
        <Target />
        <strong>Rings</strong>
        <span className="grow hint truncate">
          {placed > 0 ? `${placed} placed` : "Hold a photo and drag it here"}
          {search.lesson?.offer && ", and a suggestion"}
        </span>
        <ChevronUp />
      </button>
      <div ref={content} className={`stack ${styles.content}`}>
        <Rings />
        <p className={`hint ${styles.guide}`}>
          {placed === 0 &&
            "No word for it? Drag photos here: the closer to yours, the further in. "}
          <span>
            On a focused photo, <kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> pick a ring, <kbd>X</kbd> is
            “not this” and <kbd>Del</kbd> takes it off.
          </span>
        </p>
        <Lesson />
        <Pairs />
      </div>
    </aside>
  );
}
