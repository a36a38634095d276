import { useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { api, body, byId, type Schemas } from "@/api/client";
import { allResults, pagedBy } from "@/api/paging";
import { queryClient, refresh } from "@/api/queryClient";
import type { paths } from "@/api/schema";
import type { Resource } from "./resource";

export type ResourceFilter = NonNullable<paths["/api/v1/resources/"]["get"]["parameters"]["query"]>;

const ARRIVAL_PAUSE_MS = 800;

export function useResources(filter: ResourceFilter) {
  return useInfiniteQuery({
    queryKey: ["resources", filter],
    queryFn: ({ pageParam: cursor }) =>
      body(api.GET("/api/v1/resources/", { params: { query: { ...filter, cursor } } })),
    ...pagedBy("cursor"),
    select: allResults,
  });
}

export function useResource(id: number, listed?: Resource) {
  return useQuery({
    queryKey: ["resource", id],
    queryFn: () => body(api.GET("/api/v1/resources/{id}/", byId(id))),
    placeholderData: listed,
  });
}

export function patchResource(id: number, changes: Schemas["PatchedResourceChangesRequest"]) {
  return body(api.PATCH("/api/v1/resources/{id}/", { ...byId(id), body: changes }));
}

export function useUpdateResource(id: number) {
  return useMutation({
    scope: { id: `resource ${id}` },
    mutationFn: (changes: Schemas["PatchedResourceChangesRequest"]) => patchResource(id, changes),
    onSuccess(resource) {
      queryClient.setQueryData(["resource", id], resource);
      refresh("resources", "search", "place-suggestions");
    },
  });
}

export function useDeleteResource(id: number) {
  return useMutation({
    mutationFn: () => api.DELETE("/api/v1/resources/{id}/", byId(id)),
    onSuccess: () => refresh("resources", "search"),
  });
}

let isRefreshDue = false;

/** Brings new photos into the grid, a burst of them at a time. */
export function showArrivals() {
  if (isRefreshDue) return;
  isRefreshDue = true;
  setTimeout(() => {
    isRefreshDue = false;
    refresh("resources", "status");
  }, ARRIVAL_PAUSE_MS);
}
