import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { ErrorNotice, Loading } from "./states";

export type Paging = Pick<
  UseInfiniteQueryResult,
  "hasNextPage" | "isFetching" | "isFetchNextPageError" | "error"
> & { fetchNextPage: () => unknown };

/** Placed after a list, fetches its next page well before the reader gets there. */
export function LoadMore({ paging }: { paging: Paging }) {
  const { hasNextPage, isFetching, isFetchNextPageError, error, fetchNextPage } = paging;
  const marker = useRef<HTMLDivElement>(null);
  const canFetch = hasNextPage && !isFetching && !isFetchNextPageError;

  useEffect(() => {
    if (!canFetch || !marker.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && fetchNextPage(),
      { rootMargin: "150% 0px" },
    );
    observer.observe(marker.current);
    return () => observer.disconnect();
  }, [canFetch, fetchNextPage]);

  if (!hasNextPage) return null;
  return (
    <div ref={marker}>
      {isFetchNextPageError && error ? (
        <ErrorNotice error={error} onRetry={() => fetchNextPage()} />
      ) : (
        <Loading />
      )}
    </div>
  );
}
