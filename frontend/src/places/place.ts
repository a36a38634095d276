import type { Schemas } from "@/api/client";
import { formatPosition } from "@/design/wording";

export type Place = Schemas["Place"];

export const placeUrl = ({ id }: Place) => `/places/${id}`;

/** One line that tells a place from its namesakes, with the credit that its source asks for. */
export function describePlace(place: Place) {
  const parts = [
    place.category.replaceAll("_", " "),
    formatPosition(place) ?? "no position",
    place.visibility === "private" && "private",
    place.credit.replace("© ", "©\u00a0"),
  ];
  return parts.filter(Boolean).join(" · ");
}
