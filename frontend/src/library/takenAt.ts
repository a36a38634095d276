const WALL_CLOCK = /^(\d{4}-\d\d-\d\dT\d\d:\d\d)[\d:.]*(Z|[+-]\d\d:\d\d)?$/;

/** The time that the camera showed, whatever the zone of the browser. */
export function formatTakenAt(takenAt: string, locale?: string) {
  const [, clock, offset] = WALL_CLOCK.exec(takenAt) ?? [];
  if (!clock) return takenAt;
  // Read and written as UTC, the digits pass through unshifted.
  const text = new Date(`${clock}Z`).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
    timeZone: "UTC",
  });
  return offset ? `${text} (UTC${offset.replace("Z", "")})` : text;
}
