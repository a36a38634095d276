import type { Search } from "./queries";

/** The address of the picture that the search started from, if it did. */
export function exampleOf({ example, picture_url }: Search) {
  return example?.thumbnail_url ?? picture_url;
}

export function titleOf(search: Search) {
  return search.name || search.text.trim() || (exampleOf(search) ? "More like this" : "Any photo");
}
