import type { Schemas } from "@/api/client";

/** One person's tags on one resource. A tag whose confidence differs overrides the post's. */
export type Post = Schemas["Post"];

export const CONFIDENCES = ["Just a guess", "Not very sure", "Fairly sure", "Sure", "Certain"];

export const LEVELS = CONFIDENCES.map((meaning, index) => {
  const label = String(index + 1);
  return { value: label, label, meaning };
});

/** The tags in what was typed. Commas separate them, and so does the # of a further hashtag. */
export function namesIn(typed: string) {
  return typed
    .split(/[,，、،]|\s(?=#\S)/)
    .map((part) => part.trim())
    .filter(Boolean);
}

export function withTags(post: Post, names: string[]): Post {
  const tags = [...post.tags];
  for (const name of names) {
    const isKnown = tags.some((tag) => tag.name.toLowerCase() === name.toLowerCase());
    if (!isKnown) tags.push({ name, confidence: post.confidence });
  }
  return { ...post, tags };
}

export function withConfidence(post: Post, confidence: number): Post {
  const follow = (tag: Schemas["MyTag"]) =>
    tag.confidence === post.confidence ? { ...tag, confidence } : tag;
  return { confidence, tags: post.tags.map(follow) };
}

export function withTagConfidence(post: Post, index: number, confidence: number): Post {
  return {
    ...post,
    tags: post.tags.map((tag, at) => (at === index ? { ...tag, confidence } : tag)),
  };
}

export function withoutTag(post: Post, index: number): Post {
  return { ...post, tags: post.tags.toSpliced(index, 1) };
}

export function withTagMoved(post: Post, from: number, to: number): Post {
  const moved = post.tags.slice(from, from + 1);
  return { ...post, tags: post.tags.toSpliced(from, 1).toSpliced(Math.max(to, 0), 0, ...moved) };
}
