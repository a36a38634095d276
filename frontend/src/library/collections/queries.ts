import { useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { api, body, byId, type Schemas } from "@/api/client";
import { allResults, pagedBy } from "@/api/paging";
import { queryClient, refresh } from "@/api/queryClient";

// The most that the server sends, so that a menu can make do with the first page.
const PAGE_SIZE = 1000;

/** All that the person can see, or only those that hold a resource. */
export function useCollections(resource?: number) {
  return useInfiniteQuery({
    queryKey: ["collections", resource],
    queryFn: ({ pageParam: cursor }) =>
      body(
        api.GET("/api/v1/collections/", {
          params: { query: { resource, cursor, limit: PAGE_SIZE } },
        }),
      ),
    ...pagedBy("cursor"),
    select: allResults,
  });
}

export function useCollection(id: number) {
  return useQuery({
    queryKey: ["collection", id],
    queryFn: () => body(api.GET("/api/v1/collections/{id}/", byId(id))),
  });
}

/** Changes the collection with this id, or without one creates a collection. */
export function useSaveCollection(id?: number) {
  return useMutation({
    meta: { showsOwnError: true },
    mutationFn: (fields: Schemas["NewCollectionRequest"]) =>
      body(
        id === undefined
          ? api.POST("/api/v1/collections/", { body: fields })
          : api.PATCH("/api/v1/collections/{id}/", { ...byId(id), body: fields }),
      ),
    onSuccess(collection) {
      queryClient.setQueryData(["collection", collection.id], collection);
      refresh("collections", "search");
    },
  });
}

export function useDeleteCollection(id: number) {
  return useMutation({
    mutationFn: () => api.DELETE("/api/v1/collections/{id}/", byId(id)),
    onSuccess: () => refresh("collections", "search"),
  });
}

export function useSetMembership(resource_id: number) {
  const route = "/api/v1/collections/{id}/resources/{resource_id}/";
  return useMutation({
    scope: { id: `collections of ${resource_id}` },
    mutationFn({ id, isMember }: { id: number; isMember: boolean }) {
      const options = { params: { path: { id, resource_id } } };
      return isMember ? api.PUT(route, options) : api.DELETE(route, options);
    },
    onSuccess: () => refresh("collections", "resources", "search"),
  });
}
