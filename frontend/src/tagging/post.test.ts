import * as fc from "fast-check";
import { expect, test } from "vitest";
import { namesIn, type Post, withConfidence, withTagMoved, withTags } from "./post";

const empty: Post = { confidence: 3, tags: [] };
const names = (post: Post) => post.tags.map((tag) => tag.name);
const withTyped = (post: Post, typed: string) => withTags(post, namesIn(typed));

test("pasted hashtags come apart, and c# stays whole", () => {
  expect(namesIn("#sea #GoldenHour, c# basics")).toEqual(["#sea", "#GoldenHour", "c# basics"]);
});

test("commas separate tags, and spaces do not", () => {
  const post = withTyped(empty, " golden hour,, c++ , Golden Hour，雪");
  expect(names(post)).toEqual(["golden hour", "c++", "雪"]);
});

test("typing the same again adds nothing, and no tag is blank", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom("a", "B", "é", " ", ",") }), (typed) => {
      const post = withTyped(empty, typed);
      expect(withTyped(post, typed)).toEqual(post);
      expect(names(post).every((name) => name.trim())).toBe(true);
    }),
    { seed: 1 },
  );
});

test("the post's confidence carries its tags along, except those that override it", () => {
  const tags = [
    { name: "dog", confidence: 3 },
    { name: "beagle", confidence: 1 },
  ];
  const post = withConfidence({ confidence: 3, tags }, 5);
  expect(post.tags.map((tag) => tag.confidence)).toEqual([5, 1]);
});

test("a tag moves, but not past either end", () => {
  const post = withTyped(empty, "a, b, c");
  expect(names(withTagMoved(post, 2, 1))).toEqual(["a", "c", "b"]);
  expect(withTagMoved(post, 0, -1)).toEqual(post);
  expect(withTagMoved(post, 2, 3)).toEqual(post);
});
