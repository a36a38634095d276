import { type InfiniteData, useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, body, byId, type Schemas } from "@/api/client";
import { allResults, pagedBy } from "@/api/paging";
import { queryClient } from "@/api/queryClient";

export type Search = Schemas["Search"];

const FRESH_FOR_MS = 30_000;

/** Every round answers with its first page, which replaces all pages of the round before. */
async function showRound(search: Search) {
  const queryKey = ["search", search.id];
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData(queryKey, { pages: [search], pageParams: [undefined] });
}

function joinPages(data: InfiniteData<Search>) {
  // Photos indexed between two requests shift the pages, which can then overlap.
  const results = [...new Map(allResults(data).map((each) => [each.id, each])).values()];
  return data.pages[0] && { ...data.pages[0], results };
}

export function useSearch(id: number | null) {
  return useInfiniteQuery({
    queryKey: ["search", id],
    enabled: id !== null,
    queryFn: ({ pageParam }) =>
      body(
        api.GET("/api/v1/searches/{id}/", {
          params: { path: { id: Number(id) }, query: { offset: Number(pageParam ?? 0) } },
        }),
      ),
    ...pagedBy("offset"),
    select: joinPages,
    staleTime: FRESH_FOR_MS,
  });
}

export function useStartSearch() {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: (start: Schemas["NewSearchRequest"]) =>
      body(api.POST("/api/v1/searches/", { body: start })),
    async onSuccess(search) {
      await showRound(search);
      await navigate(`/search/${search.id}`);
    },
  });
}

function useRound<Change>(id: number, play: (change: Change) => Promise<Search>) {
  return useMutation({
    mutationKey: ["round", id],
    scope: { id: `search ${id}` },
    mutationFn: play,
    async onSuccess(search) {
      await showRound(search);
      scrollTo({ top: 0 });
    },
  });
}

export function useAddStatement(id: number) {
  return useRound(id, (statement: Schemas["FeedbackRequest"]) =>
    body(api.POST("/api/v1/searches/{id}/feedback/", { ...byId(id), body: statement })),
  );
}

export function useRemoveStatement(id: number) {
  return useRound(id, (statement_id: number) =>
    body(
      api.DELETE("/api/v1/searches/{id}/feedback/{statement_id}/", {
        params: { path: { id, statement_id } },
      }),
    ),
  );
}
