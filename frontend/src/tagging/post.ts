import type { Schemas } from "@/api/client";

/** One person's tags on one resource. A tag whose confidence differs overrides the post's. */
export type Post = Schemas["Post"];

export const CONFIDENCES = ["Just a guess", "Not very sure", "Fairly sure", "Sure", "Certain"];

/** Appends what was typed, where commas separate tags. */
export function withTyped(post: Post, typed: string): Post {
  const tags = [...post.tags];
  for (const name of typed.split(/[,，、]/).map((part) => part.trim())) {
    const isKnown = tags.some((tag) => tag.name.toLowerCase() === name.toLowerCase());
    if (name && !isKnown) tags.push({ name, confidence: post.confidence });
  }
  return { ...post, tags };
}

export function withConfidence(post: Post, confidence: number): Post {
  const follow = (tag: Schemas["MyTag"]) =>
    tag.confidence === post.confidence ? { ...tag, confidence } : tag;
  return { confidence, tags: post.tags.map(follow) };
}

export function withTagMoved(post: Post, from: number, to: number): Post {
  const moved = post.tags.slice(from, from + 1);
  return { ...post, tags: post.tags.toSpliced(from, 1).toSpliced(Math.max(to, 0), 0, ...moved) };
}
