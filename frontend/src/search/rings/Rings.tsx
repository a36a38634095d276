import { useDroppable } from "@dnd-kit/core";
import { Search as SearchIcon } from "lucide-react";
import type { ComponentProps, CSSProperties } from "react";
import { nameOf, type Resource } from "@/library/resource";
import { useSteering } from "../steering/context";
import { exampleOf } from "../subject";
import { Movable } from "./Movable";
import { RINGS, type Ring, ZONE_NAMES, type Zone } from "./placement";
import styles from "./rings.module.css";

/** How many pictures fit round each ring, and the angle at its top that its name takes. */
const ROOM: Record<Ring, { seats: number; nameDegrees: number }> = {
  inner: { seats: 6, nameDegrees: 105 },
  middle: { seats: 13, nameDegrees: 40 },
  outer: { seats: 20, nameDegrees: 30 },
};

function seat(ring: Ring, index: number, taken: number) {
  const { nameDegrees } = ROOM[ring];
  const degrees = nameDegrees / 2 + ((360 - nameDegrees) * (index + 0.5)) / taken;
  return { "--angle": `${degrees}deg` } as CSSProperties;
}

/** The query at the centre, three rings round it, and “not this” outside them. */
export function Rings() {
  const { search, placement } = useSteering();
  const example = exampleOf(search);

  return (
    <div className="stack tight">
      <DropZone id="corners" zone="outside" className={styles.board}>
        {RINGS.map((ring) => {
          const seated = placement[ring].slice(-ROOM[ring].seats);
          return (
            <DropZone key={ring} id={ring} zone={ring} className={styles.ring} data-ring={ring}>
              <span className={styles.name}>{ZONE_NAMES[ring]}</span>
              <ul aria-label={ZONE_NAMES[ring]}>
                {seated.map((resource, index) => (
                  <Placed
                    key={resource.id}
                    resource={resource}
                    style={seat(ring, index, seated.length)}
                  />
                ))}
              </ul>
            </DropZone>
          );
        })}
        <div className={styles.centre} title={search.text}>
          {example ? <img src={example} alt="" /> : <span>{search.text || <SearchIcon />}</span>}
        </div>
      </DropZone>
      <Tray zone="outside" title={ZONE_NAMES.outside} pictures={placement.outside} />
      {RINGS.map((ring) => {
        const unseated = placement[ring].slice(0, -ROOM[ring].seats);
        const title = `${ZONE_NAMES[ring]}: ${unseated.length} more`;
        return (
          unseated.length > 0 && <Tray key={ring} zone={ring} title={title} pictures={unseated} />
        );
      })}
    </div>
  );
}

function DropZone({ id, zone, ...props }: { id: string; zone: Zone } & ComponentProps<"div">) {
  const { setNodeRef, over } = useDroppable({ id, data: { zone } });
  const isOver = over?.data.current?.zone === zone;
  return <div ref={setNodeRef} data-over={isOver || undefined} {...props} />;
}

function Tray({ zone, title, pictures }: { zone: Zone; title: string; pictures: Resource[] }) {
  return (
    <DropZone id={`${zone} tray`} zone={zone} className={styles.tray}>
      <span>{title}</span>
      <ul aria-label={title}>
        {pictures.toReversed().map((resource) => (
          <Placed key={resource.id} resource={resource} />
        ))}
      </ul>
    </DropZone>
  );
}

function Placed({ resource, style }: { resource: Resource; style?: CSSProperties }) {
  const { open, favourite, finishPair } = useSteering();
  return (
    <li className={styles.placed} style={style}>
      <Movable resource={resource}>
        <button
          type="button"
          aria-haspopup={!favourite}
          aria-label={favourite ? `…over ${nameOf(resource)}` : nameOf(resource)}
          onClick={({ currentTarget: anchor }) =>
            favourite ? finishPair(resource) : open({ view: "menu", resource, anchor })
          }
        >
          <img src={resource.thumbnail_url ?? ""} alt="" draggable={false} />
        </button>
      </Movable>
    </li>
  );
}
