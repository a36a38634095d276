import * as fc from "fast-check";
import { expect, test } from "vitest";
import { libraryUrl, readFilter } from "./filters";

const read = (url: string) => readFilter(new URL(url, "http://localhost").searchParams);

test("any tag survives the trip through the URL", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", minLength: 1 }), (tag) => {
      expect(read(libraryUrl({ tag, kind: "link" }))).toEqual({ tag, kind: "link" });
    }),
    { seed: 1, examples: [["c++"], ["c#"], ["r&b"]] },
  );
});

test("unknown and empty values filter nothing", () => {
  expect(libraryUrl(read("/?kind=film&visibility=&tag=&view=3"))).toBe("/");
});
