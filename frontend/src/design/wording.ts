/** "1 photo", "1,200 photos". */
export function count(amount: number, noun: string) {
  return `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`;
}

/** "3 added, 1 failed": the outcomes that happened at all. */
export function tally(outcomes: Record<string, number>) {
  return Object.entries(outcomes)
    .filter(([, amount]) => amount > 0)
    .map(([outcome, amount]) => `${amount.toLocaleString("en")} ${outcome}`)
    .join(", ");
}

export function formatDay(instant: string) {
  return new Date(instant).toLocaleDateString(undefined, { dateStyle: "medium" });
}

export function formatPosition(point: { latitude: number | null; longitude: number | null }) {
  const { latitude, longitude } = point;
  if (latitude === null || longitude === null) return null;
  const degrees = (angle: number, ahead: string, behind: string) =>
    `${Math.abs(angle).toFixed(4)}° ${angle < 0 ? behind : ahead}`;
  return `${degrees(latitude, "N", "S")}, ${degrees(longitude, "E", "W")}`;
}
