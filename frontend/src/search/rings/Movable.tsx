import { useDraggable } from "@dnd-kit/core";
import type { KeyboardEvent } from "react";
import type { FrameProps } from "@/library/grid/Grid";
import { useSteering } from "../steering/context";
import { ZONE_KEYS, ZONES, zoneOf } from "./placement";
import styles from "./rings.module.css";

function zoneFor({ key }: KeyboardEvent) {
  if (key === "Delete" || key === "Backspace") return null;
  return ZONES.find((zone) => ZONE_KEYS[zone] === key.toUpperCase());
}

/** Makes the link or button of a photo draggable, and placeable by one key. */
export function Movable({ resource, children }: FrameProps) {
  const { actions, placement } = useSteering();
  const { setNodeRef, listeners, isDragging } = useDraggable({ id: resource.id, data: resource });
  if (resource.kind !== "photo") return children;

  function placeByKey(event: KeyboardEvent) {
    const zone = zoneFor(event);
    if (zone === undefined || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
      return;
    event.preventDefault();
    if (zone !== zoneOf(placement, resource)) actions.place(resource, zone);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the control inside.
    <div
      ref={setNodeRef}
      className={styles.movable}
      data-dragging={isDragging || undefined}
      onKeyDown={placeByKey}
      {...listeners}
    >
      {children}
    </div>
  );
}
