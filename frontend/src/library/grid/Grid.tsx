import { Lock } from "lucide-react";
import { type ComponentType, type ReactNode, useMemo } from "react";
import { Link } from "react-router";
import { LinkFace } from "../LinkFace";
import { nameOf, type Resource } from "../resource";
import { SelectMark } from "../selection/SelectMark";
import type { Selection } from "../selection/useSelection";
import { useViewing } from "../viewer/viewing";
import styles from "./Grid.module.css";
import { justify, justifyDivided } from "./justify";
import { useGlide } from "./useGlide";
import { useWidth } from "./useWidth";

export interface FrameProps {
  resource: Resource;
  children: ReactNode;
}

interface Props {
  resources: Resource[];
  openEnded: boolean;
  selection: Selection;
  /** Buttons to lay over each tile. */
  actions?: (resource: Resource) => ReactNode;
  /** Goes round each tile's link. */
  frame?: ComponentType<FrameProps>;
  /** A labelled line across the grid, after so many tiles. */
  divider?: { after: number; label: string };
  /** Whether tiles move to their new places when the order changes. */
  glides?: boolean;
}

const GAP = 3;
const DIVIDER_HEIGHT = 64;
const LINK_RATIO = 1.2;

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);

/** Panoramas and strips are cropped, or one of them would squash its whole row. */
function ratioOf({ width, height }: Resource) {
  return width && height ? clamp(width / height, 0.6, 2.8) : LINK_RATIO;
}

const Unframed = ({ children }: FrameProps) => children;

export function Grid({
  resources,
  openEnded,
  selection,
  actions,
  frame,
  divider,
  glides = false,
}: Props) {
  const [ref, width] = useWidth();
  const { linkTo } = useViewing();
  const Frame = frame ?? Unframed;
  // Buttons need taller rows on a phone than bare photos do.
  const rowHeight = clamp(width / (actions ? 5.5 : 6.5), actions ? 170 : 115, 280);
  const after = divider?.after;
  const { boxes, height, dividerTop } = useMemo(() => {
    const [ratios, options] = [resources.map(ratioOf), { width, rowHeight, gap: GAP, openEnded }];
    if (after === undefined) return { ...justify(ratios, options), dividerTop: 0 };
    return justifyDivided(ratios, options, { after, height: DIVIDER_HEIGHT });
  }, [resources, width, rowHeight, openEnded, after]);
  const list = useGlide(resources, boxes, glides);

  return (
    <div ref={ref} className={styles.grid} style={{ height }}>
      <ul ref={list} aria-label="Photos and links" style={{ height }}>
        {resources.slice(0, boxes.length).map((resource, index) => (
          <li key={resource.id} className={styles.tile} style={boxes[index]}>
            <Frame resource={resource}>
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
            </Frame>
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
      {divider && (
        <p className={styles.divider} style={{ top: dividerTop, height: DIVIDER_HEIGHT }}>
          {divider.label}
        </p>
      )}
    </div>
  );
}
