import {
  Circle,
  CircleCheck,
  CircleDot,
  CircleHelp,
  CircleOff,
  Maximize2,
  Minus,
  Plus,
  Scale,
  ThumbsDown,
  ThumbsUp,
} from "lucide-react";
import { Menu, Separator } from "react-aria-components";
import { useNavigate } from "react-router";
import { MenuItem } from "@/design/Menu";
import overlays from "@/design/overlays.module.css";
import { nameOf } from "@/library/resource";
import { useViewing } from "@/library/viewer/viewing";
import { ZONE_NAMES, ZONES, zoneOf } from "../rings/placement";
import { type Opened, useSteering } from "./context";
import styles from "./steering.module.css";

const ZONE_ICONS = { inner: ThumbsUp, middle: CircleDot, outer: Circle, outside: ThumbsDown };

export function PictureMenu({ opened }: { opened: Opened }) {
  const { actions, placement, open, setFavourite } = useSteering();
  const navigate = useNavigate();
  const { resource } = opened;
  const { to, ...viewing } = useViewing().linkTo(resource.id);
  const current = zoneOf(placement, resource);

  const showing = (view: Opened["view"]) => () => open({ ...opened, view });
  const closingAfter = (act: () => void) => () => {
    open(null);
    act();
  };

  return (
    <Menu autoFocus="first" aria-label={nameOf(resource)} className={overlays.menu}>
      {/* A result has these on its tile. */}
      {current && (
        <>
          <MenuItem icon={Maximize2} onAction={closingAfter(() => navigate(to, viewing))}>
            View
          </MenuItem>
          <MenuItem icon={Plus} onAction={showing("more")}>
            More…
          </MenuItem>
          <MenuItem icon={Minus} onAction={showing("less")}>
            Less…
          </MenuItem>
        </>
      )}
      <MenuItem icon={CircleCheck} onAction={closingAfter(() => actions.setFound(resource.id))}>
        Found it
      </MenuItem>
      <MenuItem icon={Scale} onAction={closingAfter(() => setFavourite(resource))}>
        Prefer this over…
      </MenuItem>
      <MenuItem icon={CircleHelp} onAction={showing("why")}>
        Why here?
      </MenuItem>
      <Separator className={styles.separator} />
      {ZONES.filter((zone) => zone !== current).map((zone) => (
        <MenuItem
          key={zone}
          icon={ZONE_ICONS[zone]}
          onAction={closingAfter(() => actions.place(resource, zone))}
        >
          {ZONE_NAMES[zone]}
        </MenuItem>
      ))}
      {current && (
        <MenuItem icon={CircleOff} onAction={closingAfter(() => actions.place(resource, null))}>
          Take off the rings
        </MenuItem>
      )}
    </Menu>
  );
}
