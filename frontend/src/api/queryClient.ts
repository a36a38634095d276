import { MutationCache, QueryClient } from "@tanstack/react-query";
import { toast } from "@/design/toasts";
import { ApiError } from "./client";

declare module "@tanstack/react-query" {
  interface Register {
    mutationMeta: { showsOwnError?: boolean };
  }
}

const isUnreachable = (error: Error) => error instanceof ApiError && error.status === 0;

export const queryClient = new QueryClient({
  defaultOptions: {
    // The server is often on the same network, and reachable when the browser says "offline".
    queries: {
      networkMode: "always",
      retry: (failures, error) => failures < 2 && isUnreachable(error),
    },
    mutations: { networkMode: "always" },
  },
  mutationCache: new MutationCache({
    onError(error, _variables, _result, mutation) {
      if (!mutation.meta?.showsOwnError) toast(error.message);
    },
  }),
});

/** Fetches again every query whose key starts with one of these. */
export function refresh(...roots: string[]) {
  void queryClient.invalidateQueries({
    predicate: ({ queryKey }) => roots.includes(String(queryKey[0])),
  });
}
