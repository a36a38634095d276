import { keepPreviousData, useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { api, body, byId, type Schemas } from "@/api/client";
import { allResults, pagedBy } from "@/api/paging";
import { queryClient, refresh } from "@/api/queryClient";
import type { Place } from "./place";

export function refreshPlaces() {
  refresh("places", "placement", "place-suggestions");
}

export function usePlaces(q: string, limit?: number) {
  return useInfiniteQuery({
    queryKey: ["places", q, limit],
    queryFn: ({ pageParam: cursor }) =>
      body(api.GET("/api/v1/places/", { params: { query: { q, cursor, limit } } })),
    ...pagedBy("cursor"),
    select: allResults,
    placeholderData: keepPreviousData,
  });
}

export function usePlace(id: number) {
  return useQuery({
    queryKey: ["place", id],
    queryFn: () => body(api.GET("/api/v1/places/{id}/", byId(id))),
  });
}

/** Changes the place with this id, or without one creates a place. */
export function useSavePlace(id?: number) {
  return useMutation({
    meta: { showsOwnError: true },
    mutationFn: (fields: Schemas["PlaceFieldsRequest"]) =>
      id === undefined
        ? body(api.POST("/api/v1/places/", { body: fields }))
        : body(api.PATCH("/api/v1/places/{id}/", { ...byId(id), body: fields })),
    onSuccess(place) {
      queryClient.setQueryData(["place", place.id], place);
      refreshPlaces();
    },
  });
}

export function useDeletePlace(id: number) {
  return useMutation({
    mutationFn: () => api.DELETE("/api/v1/places/{id}/", byId(id)),
    onSuccess: refreshPlaces,
  });
}

export function usePlacement(photoId: number) {
  return useQuery({
    queryKey: ["placement", photoId],
    queryFn: () => body(api.GET("/api/v1/resources/{id}/place/", byId(photoId))),
  });
}

export function usePlacePhoto(photoId: number) {
  const route = "/api/v1/resources/{id}/place/";
  return useMutation({
    mutationFn: (place: Place | null) =>
      place
        ? body(api.PUT(route, { ...byId(photoId), body: { place: place.id } }))
        : body(api.DELETE(route, byId(photoId))),
    onSuccess(placement) {
      queryClient.setQueryData(["placement", photoId], placement);
      refresh("resources");
    },
  });
}

export function useSuggestions(photoId: number) {
  return useQuery({
    queryKey: ["place-suggestions", photoId],
    queryFn: async () =>
      (await body(api.GET("/api/v1/resources/{id}/place-suggestions/", byId(photoId)))).results,
  });
}
