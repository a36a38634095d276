import type { Schemas } from "@/api/client";

/** The server counts code points, where JavaScript's strings count an emoji as two. */
export function splitAtSpot(text: string, { start, end }: Schemas["Spot"]) {
  const points = [...text];
  const between = (from: number, to?: number) => points.slice(from, to).join("");
  return { before: between(0, start), mistake: between(start, end), after: between(end) };
}
