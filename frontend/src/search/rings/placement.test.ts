import { expect, test } from "vitest";
import type { Resource } from "@/library/resource";
import { afterMove, asRequest, placementOf } from "./placement";

const photo = (id: number) => ({ id }) as Resource;
const placement = placementOf({ rings: [[photo(1), photo(2)]], outside: [photo(3)] });

test("a moved picture leaves its old place", () => {
  const moved = afterMove(placement, { resource: photo(3), zone: "outer" });
  expect(asRequest(moved)).toEqual({ rings: [[1, 2], [], [3]], outside: [] });
});

test("a move that the server has already made changes nothing", () => {
  expect(afterMove(placement, { resource: photo(1), zone: "inner" })).toBe(placement);
  expect(afterMove(placement, { resource: photo(4), zone: null })).toBe(placement);
});

test("rings beyond the third join it", () => {
  const many = placementOf({ rings: [[], [], [photo(1)], [photo(2)]], outside: [] });
  expect(asRequest(many).rings).toEqual([[], [], [1, 2]]);
});
