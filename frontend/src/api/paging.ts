import type { InfiniteData } from "@tanstack/react-query";

interface Page<Item> {
  results: Item[];
  next: string | null;
}

/** Options for an infinite query whose pages are told apart by one parameter of `next`. */
export function pagedBy(parameter: "cursor" | "offset") {
  return {
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }: Page<unknown>) =>
      next ? new URL(next).searchParams.get(parameter) : null,
  };
}

export function allResults<Item>({ pages }: InfiniteData<Page<Item>>) {
  return pages.flatMap((page) => page.results);
}
