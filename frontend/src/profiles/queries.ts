import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { useMe } from "@/accounts/queries";
import { api, body, byId, type Schemas } from "@/api/client";
import { queryClient, refresh } from "@/api/queryClient";
import type { Resource } from "@/library/resource";
import { whileUpdating } from "@/tagging/queries";
import type { Rank } from "./rankings";

export const MOST_INTERESTS = 50;

const whose = (username: string) => ({ params: { path: { username } } });
const refreshProfiles = () => refresh("profile", "interests", "feed");

export function useProfile(username: string) {
  return useQuery({
    queryKey: ["profile", username],
    queryFn: () => body(api.GET("/api/v1/people/{username}/profile/", whose(username))),
  });
}

export function useUpdateProfile() {
  return useMutation({
    scope: { id: "profile" },
    mutationFn: (changes: Schemas["PatchedProfileChangesRequest"]) =>
      body(api.PATCH("/api/v1/me/profile/", { body: changes })),
    onSuccess: (profile) => queryClient.setQueryData(["profile", profile.person.username], profile),
  });
}

export function useHideInterest() {
  const route = "/api/v1/me/hidden-interests/";
  return useMutation({
    mutationFn: ({ name, isHidden }: { name: string; isHidden: boolean }) =>
      isHidden
        ? api.POST(route, { body: { name } })
        : api.DELETE(route, { params: { query: { name } } }),
    onSuccess: refreshProfiles,
  });
}

export function useInterests(username: string, rank: Rank) {
  return useQuery({
    queryKey: ["interests", username, rank],
    queryFn: () =>
      body(
        api.GET("/api/v1/people/{username}/interests/", {
          params: { path: { username }, query: { rank, limit: MOST_INTERESTS } },
        }),
      ),
    placeholderData: keepPreviousData,
    // Only one's own profile says that it is updating, so the slow pace never stops.
    refetchInterval: (query) => whileUpdating(query) || 5000,
  });
}

/** Makes a query part of a profile: it is fetched again whenever the interests change. */
function usePartOfProfile<Data>(username: string, part: string, fetch: () => Promise<Data>) {
  const interests = useInterests(username, "strength").data?.interests;
  return useQuery({
    queryKey: ["interests", username, part, interests],
    queryFn: fetch,
    enabled: interests !== undefined,
    placeholderData: keepPreviousData,
  });
}

export function useTrends(username: string) {
  return usePartOfProfile(username, "trends", () =>
    body(api.GET("/api/v1/people/{username}/trends/", whose(username))),
  );
}

export function useSimilarPeople(username: string) {
  return usePartOfProfile(username, "similar", () =>
    body(api.GET("/api/v1/people/{username}/similar/", whose(username))),
  );
}

export function useEvidence(username: string, name: string, rank: Rank) {
  return useQuery({
    queryKey: ["evidence", username, name, rank],
    queryFn: () =>
      body(
        api.GET("/api/v1/people/{username}/interests/evidence/", {
          params: { path: { username }, query: { name, rank } },
        }),
      ),
  });
}

/** Takes what is being looked at out of the feed, from the next visit on. */
export function useMarkSeen(resource?: Resource) {
  const { username } = useMe();
  const id = resource?.owner === username ? undefined : resource?.id;
  useEffect(() => {
    // If this fails, the resource is merely offered once more.
    if (id) api.PUT("/api/v1/resources/{id}/seen/", byId(id)).catch(() => {});
  }, [id]);
}
