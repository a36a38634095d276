import { keepPreviousData, useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, body, byId, type Schemas } from "@/api/client";
import { allResults, pagedBy } from "@/api/paging";
import { queryClient, refresh } from "@/api/queryClient";
import type { Post } from "./post";

const CATCH_UP_MS = 800;
const LEARNING_WORDS_MS = 2500;

/** Asks again for as long as a reply says that a worker has more to add. */
export function whileUpdating({ state }: { state: { data?: { updating: boolean } } }) {
  return state.data?.updating ? CATCH_UP_MS : false;
}

export function tagUrl(name: string) {
  return `/tag?${new URLSearchParams({ name })}`;
}

function refreshTags() {
  refresh("tags", "senses", "tag-suggestions", "tag-completions", "tag-page", "interests");
}

/** My post on a resource. Edits show at once and are saved one after another. */
export function useMyPost(id: number) {
  const options = {
    queryKey: ["my-tags", id],
    queryFn: () => body(api.GET("/api/v1/resources/{id}/my-tags/", byId(id))),
  };
  const [draft, setDraft] = useState<Post>();
  const query = useQuery(options);
  const { mutateAsync } = useMutation({
    scope: { id: `my-tags ${id}` },
    mutationFn: (post: Post) =>
      body(api.PUT("/api/v1/resources/{id}/my-tags/", { ...byId(id), body: post })),
    async onSuccess(saved) {
      await queryClient.cancelQueries(options);
      queryClient.setQueryData(options.queryKey, saved);
      refreshTags();
    },
  });
  const data = draft ?? query.data;

  /** Resolves to whether it was saved. A fast typist may be ahead of the post's arrival. */
  async function edit(change: (post: Post) => Post) {
    try {
      const post = change(data ?? (await queryClient.fetchQuery(options)));
      setDraft(post);
      // Only the latest call's callback runs, so the draft stays until every edit is answered.
      await mutateAsync(post, { onSettled: () => setDraft(undefined) });
      return true;
    } catch {
      return false;
    }
  }

  return { query: { ...query, data }, edit };
}

export function useEveryonesTags(id: number) {
  return useQuery({
    queryKey: ["tags", id],
    queryFn: async () => (await body(api.GET("/api/v1/resources/{id}/tags/", byId(id)))).results,
  });
}

export function useSenses(id: number) {
  return useQuery({
    queryKey: ["senses", id],
    async queryFn({ queryKey }) {
      const senses = await body(api.GET("/api/v1/resources/{id}/my-tags/senses/", byId(id)));
      const before = queryClient.getQueryData<typeof senses>(queryKey);
      if (before?.updating && !senses.updating) refresh("tags");
      return senses;
    },
    refetchInterval: whileUpdating,
  });
}

export function useChooseSense(id: number) {
  return useMutation({
    mutationFn: (choice: Schemas["SenseChoiceRequest"]) =>
      api.POST("/api/v1/resources/{id}/my-tags/senses/", { ...byId(id), body: choice }),
    onSuccess: refreshTags,
  });
}

export function useSuggestions(id: number) {
  const query = useQuery({
    queryKey: ["tag-suggestions", id],
    queryFn: () => body(api.GET("/api/v1/resources/{id}/tag-suggestions/", byId(id))),
    refetchInterval: (latest) => whileUpdating(latest) && LEARNING_WORDS_MS,
  });
  const route = "/api/v1/resources/{id}/tag-suggestions/dismissed/";
  const verdict = useMutation({
    scope: { id: `tag-suggestions ${id}` },
    mutationFn: ({ name, isDismissed }: { name: string; isDismissed: boolean }) =>
      isDismissed
        ? api.POST(route, { ...byId(id), body: { name } })
        : api.DELETE(route, { params: { path: { id }, query: { name } } }),
    onSuccess: () => refresh("tag-suggestions"),
  });
  return { query, verdict };
}

export function useCompletions(q: string, limit: number, enabled = true) {
  return useQuery({
    queryKey: ["tag-completions", q, limit],
    queryFn: async () =>
      (await body(api.GET("/api/v1/tags/", { params: { query: { q, limit } } }))).results,
    enabled,
    placeholderData: keepPreviousData,
  });
}

export function changeTags(changes: Schemas["TagChangesRequest"]) {
  return body(api.POST("/api/v1/tags/changes/", { body: changes })).finally(() => {
    refresh("my-tags", "resources");
    refreshTags();
  });
}

export function useRenameTag() {
  return useMutation({
    meta: { showsOwnError: true },
    mutationFn: (rename: Schemas["RenameRequest"]) =>
      api.POST("/api/v1/tags/rename/", { body: rename }),
    onSuccess() {
      refresh("my-tags", "resources");
      refreshTags();
    },
  });
}

export function useTagPage(name: string) {
  return useQuery({
    queryKey: ["tag-page", name],
    queryFn: () => body(api.GET("/api/v1/tags/about/", { params: { query: { name } } })),
  });
}

export function useTaggedResources(name: string, narrower: boolean) {
  return useInfiniteQuery({
    queryKey: ["resources", "by-weight", name, narrower],
    queryFn: ({ pageParam: cursor }) =>
      body(api.GET("/api/v1/tags/resources/", { params: { query: { name, narrower, cursor } } })),
    ...pagedBy("cursor"),
    select: (pages) => allResults(pages).map(({ resource }) => resource),
  });
}

export function useStrongestPeople(name: string) {
  return useQuery({
    queryKey: ["tag-page", name, "people"],
    queryFn: async () =>
      (await body(api.GET("/api/v1/tags/people/", { params: { query: { name } } }))).results,
  });
}
