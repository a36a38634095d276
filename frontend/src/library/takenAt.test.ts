import * as fc from "fast-check";
import { expect, test } from "vitest";
import { formatTakenAt } from "./takenAt";

test.each([
  ["2008-10-22T16:28:39", "22 Oct 2008, 16:28"],
  ["2008-10-22T23:59:59.250+09:00", "22 Oct 2008, 23:59 (UTC+09:00)"],
  ["2008-10-22T00:05:00Z", "22 Oct 2008, 00:05 (UTC)"],
  ["1962", "1962"],
])("%s reads as %s", (takenAt, expected) => {
  expect(formatTakenAt(takenAt, "en-GB")).toBe(expected);
});

test("no offset shifts the clock", () => {
  const dates = fc.date({ min: new Date("1900"), max: new Date("2100"), noInvalidDate: true });
  fc.assert(
    fc.property(dates, fc.constantFrom("", "Z", "+14:00", "-09:30"), (date, offset) => {
      const clock = date.toISOString().slice(0, 19);
      expect(formatTakenAt(clock + offset, "en-GB")).toContain(clock.slice(11, 16));
    }),
    { seed: 1 },
  );
});
