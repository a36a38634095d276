import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { toast } from "@/design/toasts";
import { hasStatus } from "./client";

declare module "@tanstack/react-query" {
  interface Register {
    mutationMeta: { showsOwnError?: boolean };
  }
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // The server is often on the same network, and reachable when the browser says "offline".
    queries: {
      networkMode: "always",
      retry: (failures, error) => failures < 2 && hasStatus(error, 0),
    },
    mutations: { networkMode: "always" },
  },
  queryCache: new QueryCache({
    onError(error, query) {
      // Old data outlives a failed refresh, but not the news that it was deleted or un-shared.
      if (hasStatus(error, 404)) query.setState({ data: undefined });
    },
  }),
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
