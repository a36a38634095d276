import {
  type Active,
  type Announcements,
  type CollisionDetection,
  DndContext,
  type DragEndEvent,
  DragOverlay,
  MouseSensor,
  type Over,
  TouchSensor,
  useDndContext,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import { snapCenterToCursor } from "@dnd-kit/modifiers";
import type { ReactNode } from "react";
import { nameOf, type Resource } from "@/library/resource";
import { useSteering } from "../steering/context";
import { ZONE_NAMES, type Zone, zoneOf } from "./placement";
import styles from "./rings.module.css";

const NUDGE_PX = 8;
const BY_MOUSE = { activationConstraint: { distance: NUDGE_PX } };
// A finger that moves at once is scrolling. One that rests first picks the picture up.
const BY_TOUCH = { activationConstraint: { delay: 250, tolerance: NUDGE_PX } };

const carried = (active: Active) => active.data.current as Resource;
const zoneUnder = (over: Over | null): Zone | null => over?.data.current?.zone ?? null;

function whereabouts(over: Over | null) {
  const zone = zoneUnder(over);
  return zone ? ZONE_NAMES[zone] : "Off the rings";
}

const announcements: Announcements = {
  onDragStart: ({ active }) => `Picked up ${nameOf(carried(active))}.`,
  onDragOver: ({ over }) => whereabouts(over),
  onDragEnd: ({ over }) => `Dropped: ${whereabouts(over)}.`,
  onDragCancel: () => "Put back.",
};

/** The browser's own hit test knows round corners, and follows a sheet that is still opening. */
const topmostUnderPointer: CollisionDetection = ({ pointerCoordinates, droppableContainers }) => {
  if (!pointerCoordinates) return [];
  return document
    .elementsFromPoint(pointerCoordinates.x, pointerCoordinates.y)
    .flatMap((element) => droppableContainers.filter(({ node }) => node.current === element))
    .map(({ id }) => ({ id }));
};

/** Lets pictures be dragged onto the rings, between them and off them. */
export function Dragging({ children }: { children: ReactNode }) {
  const { actions, placement } = useSteering();
  const sensors = useSensors(useSensor(MouseSensor, BY_MOUSE), useSensor(TouchSensor, BY_TOUCH));

  function drop({ active, over, delta }: DragEndEvent) {
    // The sheet may have opened under a finger that never moved.
    if (Math.hypot(delta.x, delta.y) < NUDGE_PX) return;
    const [resource, zone] = [carried(active), zoneUnder(over)];
    if (zone !== zoneOf(placement, resource)) actions.place(resource, zone);
  }

  return (
    <DndContext
      sensors={sensors}
      autoScroll={false}
      collisionDetection={topmostUnderPointer}
      accessibility={{ announcements }}
      onDragEnd={drop}
    >
      {children}
      <Carried />
    </DndContext>
  );
}

function Carried() {
  const { active, over } = useDndContext();
  return (
    <DragOverlay className={styles.carrier} modifiers={[snapCenterToCursor]} dropAnimation={null}>
      {active && (
        <div className={styles.carried}>
          <img src={carried(active).thumbnail_url ?? ""} alt="" />
          {over && <span>{whereabouts(over)}</span>}
        </div>
      )}
    </DragOverlay>
  );
}
