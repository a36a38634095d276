import type { Schemas } from "@/api/client";
import type { Resource } from "@/library/resource";

export const RINGS = ["inner", "middle", "outer"] as const;
export const ZONES = [...RINGS, "outside"] as const;

export type Ring = (typeof RINGS)[number];
export type Zone = (typeof ZONES)[number];
export type Placement = Record<Zone, Resource[]>;

export interface Move {
  resource: Resource;
  /** `null` takes the picture off the rings. */
  zone: Zone | null;
}

export const ZONE_NAMES: Record<Zone, string> = {
  inner: "Very close",
  middle: "Close",
  outer: "A little",
  outside: "Not this",
};

export const ZONE_KEYS: Record<Zone, string> = {
  inner: "1",
  middle: "2",
  outer: "3",
  outside: "X",
};

/** The API allows more rings than the page draws. Those join the outermost. */
export function placementOf(search: Pick<Schemas["Search"], "rings" | "outside">): Placement {
  const [inner = [], middle = [], ...beyond] = search.rings;
  return { inner, middle, outer: beyond.flat(), outside: search.outside };
}

export function zoneOf(placement: Placement, { id }: Resource) {
  return ZONES.find((zone) => placement[zone].some((each) => each.id === id)) ?? null;
}

export function allPlaced(placement: Placement) {
  return ZONES.flatMap((zone) => placement[zone]);
}

export function afterMove(placement: Placement, { resource, zone }: Move): Placement {
  const from = zoneOf(placement, resource);
  if (from === zone) return placement;
  return {
    ...placement,
    ...(from && { [from]: placement[from].filter(({ id }) => id !== resource.id) }),
    ...(zone && { [zone]: [...placement[zone], resource] }),
  };
}

export function asRequest(placement: Placement): Schemas["RingsRequest"] {
  const idsIn = (zone: Zone) => placement[zone].map(({ id }) => id);
  return { rings: RINGS.map(idsIn), outside: idsIn("outside") };
}
