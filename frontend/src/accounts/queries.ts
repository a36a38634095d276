import { queryOptions, useMutation } from "@tanstack/react-query";
import { createContext, use } from "react";
import { api, body, type Schemas } from "@/api/client";
import { queryClient, refresh } from "@/api/queryClient";

export const meQuery = queryOptions({
  queryKey: ["me"],
  queryFn: () => body(api.GET("/api/v1/me/")),
});

export const MeContext = createContext<Schemas["Me"] | null>(null);

export function useMe() {
  const me = use(MeContext);
  if (!me) throw new Error("useMe is for components inside the shell.");
  return me;
}

export function useUpdateMe() {
  return useMutation({
    scope: { id: "me" },
    mutationFn: (changes: Schemas["PatchedMeChangesRequest"]) =>
      body(api.PATCH("/api/v1/me/", { body: changes })),
    onSuccess(me) {
      queryClient.setQueryData(meQuery.queryKey, me);
      refresh("people");
    },
  });
}

export function profileUrl(username: string) {
  return `/people/${encodeURIComponent(username)}`;
}
