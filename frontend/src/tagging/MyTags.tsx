import { type KeyboardEvent, useLayoutEffect, useRef } from "react";
import { PanelSection } from "@/design/Page";
import { Loaded } from "@/design/states";
import { HowSure } from "./HowSure";
import { takeWishForField, useShortcuts, wantTagField } from "./keys";
import { withConfidence, withoutTag, withTagConfidence, withTagMoved, withTags } from "./post";
import { useMyPost } from "./queries";
import { Suggestions } from "./Suggestions";
import { TagInput } from "./TagInput";
import { TagList } from "./TagList";
import styles from "./tagging.module.css";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
const ROW = "[data-position]";

export function MyTags({ resourceId }: { resourceId: number }) {
  const { query, edit } = useMyPost(resourceId);
  const panel = useRef<HTMLDivElement>(null);
  const add = (names: string[]) => edit((post) => withTags(post, names));
  const tags = query.data?.tags ?? [];

  /** The field and the tags form a ring for the arrow keys, with the field at -1. */
  function focus(position: number) {
    const stops = [
      ...(panel.current?.querySelectorAll<HTMLElement>(`input[type=text], ${ROW} > :first-child`) ??
        []),
    ];
    stops.at((position + 1) % stops.length)?.focus();
  }

  // Whoever was tagging one photo goes on tagging the next.
  useLayoutEffect(() => {
    const element = panel.current;
    if (takeWishForField()) element?.querySelector("input")?.focus();
    return () => {
      if (element?.contains(document.activeElement)) wantTagField();
    };
  }, []);

  useShortcuts((key, target) => {
    if (!/^[1-5]$/.test(key) || tags.length === 0) return false;
    const position = positionOf(target);
    void edit((post) =>
      position < 0
        ? withConfidence(post, Number(key))
        : withTagConfidence(post, position, Number(key)),
    );
    return true;
  });

  function onKey(event: KeyboardEvent) {
    const target = event.target as Element;
    const position = positionOf(target);
    const step = STEPS[event.key];
    if (position < 0 && !(step && target.matches(":placeholder-shown"))) return;
    if (step && event.shiftKey && position >= 0) {
      void edit((post) => withTagMoved(post, position, position + step));
    } else if (step) {
      focus(position + step);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      focus(position - 1);
      void edit((post) => withoutTag(post, position));
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <PanelSection title="Your tags">
      <div ref={panel} className={`stack ${styles.panel}`} onKeyDownCapture={onKey}>
        <div data-steps-when-empty>
          <TagInput onAdd={add} />
        </div>
        <Loaded compact query={query}>
          {(post) => (
            <>
              <Suggestions
                resourceId={resourceId}
                taken={tags.map(({ name }) => name)}
                onAccept={(name) => add([name])}
                onLeave={() => focus(-1)}
              />
              {tags.length === 0 ? (
                <p className="hint">Start with what matters most: earlier tags count for more.</p>
              ) : (
                <>
                  <TagList resourceId={resourceId} post={post} onEdit={edit} />
                  <HowSure
                    confidence={post.confidence}
                    onChange={(level) => edit((latest) => withConfidence(latest, level))}
                  />
                </>
              )}
            </>
          )}
        </Loaded>
        <p className={`hint ${styles.keys}`}>
          <span>
            <kbd>T</kbd> type
          </span>
          <span>
            <kbd>↑</kbd>
            <kbd>↓</kbd> pick a tag
          </span>
          <span>
            <kbd>1</kbd>–<kbd>5</kbd> how sure
          </span>
          <span>
            <kbd>Shift</kbd>
            <kbd>↑</kbd>
            <kbd>↓</kbd> reorder
          </span>
          <span>
            <kbd>→</kbd> next
          </span>
        </p>
      </div>
    </PanelSection>
  );
}

function positionOf(target: Element) {
  return Number(target.closest<HTMLElement>(ROW)?.dataset.position ?? -1);
}
