import { Lock } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Link } from "react-router";
import { LinkFace } from "../LinkFace";
import { nameOf, type Resource } from "../resource";
import { SelectMark } from "../selection/SelectMark";
import type { Selection } from "../selection/useSelection";
import { useViewing } from "../viewer/viewing";
import styles from "./Grid.module.css";
import { justify } from "./justify";
import { useWidth } from "./useWidth";

interface Props {
  resources: Resource[];
  openEnded: boolean;
  selection: Selection;
  /** Buttons to lay over each tile. */
  actions?: (resource: Resource) => ReactNode;
}

const GAP = 3;
const LINK_RATIO = 1.2;

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

/** Panoramas and strips are cropped, or one of them would squash its whole row. */
function ratioOf({ width, height }: Resource) {
  return width && height ? clamp(width / height, 0.6, 2.8) : LINK_RATIO;
}

export function Grid({ resources, openEnded, selection, actions }: Props) {
  const [ref, width] = useWidth();
  const { linkTo } = useViewing();
  // Buttons need taller rows on a phone than bare photos do.
  const rowHeight = clamp(width / 6.5, actions ? 170 : 115, 280);
  const { boxes, height } = useMemo(
    () => justify(resources.map(ratioOf), { width, rowHeight, gap: GAP, openEnded }),
    [resources, width, rowHeight, openEnded],
  );

  return (
    <ul ref={ref} aria-label="Photos and links" className={styles.grid} style={{ height }}>
      {resources.slice(0, boxes.length).map((resource, index) => (
        <li key={resource.id} className={styles.tile} style={boxes[index]}>
          <Link
            {...linkTo(resource.id)}
            aria-label={nameOf(resource)}
            draggable={false}
            onClick={(event) => {
              if (selection.ids.size === 0) return;
              event.preventDefault();
              selection.toggle(resource.id, event.shiftKey);
            }}
          >
            {resource.thumbnail_url ? (
              <img src={resource.thumbnail_url} alt="" loading="lazy" draggable={false} />
            ) : (
              <LinkFace link={resource} />
            )}
          </Link>
          <SelectMark resource={resource} selection={selection} isFirst={index === 0} />
          {resource.visibility === "private" && (
            <span role="img" aria-label="Private" className={styles.badge}>
              <Lock />
            </span>
          )}
          {actions && <div className={styles.actions}>{actions(resource)}</div>}
        </li>
      ))}
    </ul>
  );
}
