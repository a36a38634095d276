import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, body, byId } from "@/api/client";
import { queryClient, refresh } from "@/api/queryClient";
import type { Post } from "./post";

/** My post on a resource. Edits show at once and are saved one after another. */
export function useMyPost(id: number) {
  const key = ["my-tags", id];
  const [draft, setDraft] = useState<Post>();
  const query = useQuery({
    queryKey: key,
    queryFn: () => body(api.GET("/api/v1/resources/{id}/my-tags/", byId(id))),
  });
  const { mutate } = useMutation({
    scope: { id: `my-tags ${id}` },
    mutationFn: (post: Post) =>
      body(api.PUT("/api/v1/resources/{id}/my-tags/", { ...byId(id), body: post })),
    async onSuccess(saved) {
      await queryClient.cancelQueries({ queryKey: key });
      queryClient.setQueryData(key, saved);
      refresh("tags", "interests");
    },
  });

  function save(post: Post) {
    setDraft(post);
    // Only the latest call's callback runs, so the draft stays until every edit is answered.
    mutate(post, { onSettled: () => setDraft(undefined) });
  }

  return { query: { ...query, data: draft ?? query.data }, save };
}

export function useEveryonesTags(id: number) {
  return useQuery({
    queryKey: ["tags", id],
    queryFn: async () => (await body(api.GET("/api/v1/resources/{id}/tags/", byId(id)))).results,
  });
}

export function useCompletions(q: string) {
  return useQuery({
    queryKey: ["tag-completions", q],
    queryFn: async () =>
      (await body(api.GET("/api/v1/tags/", { params: { query: { q } } }))).results,
    enabled: q !== "",
    placeholderData: keepPreviousData,
  });
}
