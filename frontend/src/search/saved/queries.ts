import { useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { api, body, byId } from "@/api/client";
import { allResults, pagedBy } from "@/api/paging";
import { queryClient, refresh } from "@/api/queryClient";
import { patchSearch, showRound } from "../queries";
import { inTurn } from "../rounds";

export function useSavedSearches() {
  return useInfiniteQuery({
    queryKey: ["saved-searches"],
    queryFn: ({ pageParam: cursor }) =>
      body(api.GET("/api/v1/searches/", { params: { query: { cursor } } })),
    ...pagedBy("cursor"),
    select: allResults,
  });
}

export function useRenameSearch(id: number) {
  return useMutation({
    ...inTurn(id),
    meta: { showsOwnError: true },
    mutationFn: (name: string) => patchSearch(id, { name }),
    async onSuccess(search) {
      await showRound(search);
      refresh("saved-searches");
    },
  });
}

export function useDeleteSearch(id: number) {
  return useMutation({
    mutationFn: () => api.DELETE("/api/v1/searches/{id}/", byId(id)),
    onSuccess() {
      queryClient.removeQueries({ queryKey: ["search", id] });
      refresh("saved-searches");
    },
  });
}
