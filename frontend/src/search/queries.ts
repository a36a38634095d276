import {
  type InfiniteData,
  keepPreviousData,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, body, byId, type Schemas } from "@/api/client";
import { allResults, pagedBy } from "@/api/paging";
import { queryClient } from "@/api/queryClient";

export type Search = Schemas["Search"];

const FRESH_FOR_MS = 30_000;

const pagesOf = (id: number) => queryClient.getQueryData<InfiniteData<Search>>(["search", id]);
const orderOf = (search?: Search) => search?.results.map(({ id }) => id).join();

/** The search as the server last described it. */
export function latest(id: number) {
  const search = pagesOf(id)?.pages[0];
  if (!search) throw new Error("This search no longer exists.");
  return search;
}

/** Shows a round's first page. Returns whether the order changed, which drops the later pages. */
export async function showRound(search: Search) {
  const queryKey = ["search", search.id];
  await queryClient.cancelQueries({ queryKey });
  const before = pagesOf(search.id);
  const kept = orderOf(before?.pages[0]) === orderOf(search) ? before : undefined;
  queryClient.setQueryData(queryKey, {
    pages: [search, ...(kept?.pages.slice(1) ?? [])],
    pageParams: kept?.pageParams ?? [undefined],
  });
  return !kept;
}

function joinPages(data: InfiniteData<Search>) {
  // Photos indexed between two requests shift the pages, which can then overlap.
  const results = [...new Map(allResults(data).map((each) => [each.id, each])).values()];
  return data.pages[0] && { ...data.pages[0], results };
}

export function useSearch(id: number) {
  return useInfiniteQuery({
    queryKey: ["search", id],
    queryFn: ({ pageParam }) =>
      body(
        api.GET("/api/v1/searches/{id}/", {
          params: { path: { id }, query: { offset: Number(pageParam ?? 0) } },
        }),
      ),
    ...pagedBy("offset"),
    select: joinPages,
    staleTime: FRESH_FOR_MS,
  });
}

export function patchSearch(id: number, change: Schemas["PatchedSearchChangeRequest"]) {
  return body(api.PATCH("/api/v1/searches/{id}/", { ...byId(id), body: change }));
}

type Start = Omit<Schemas["NewSearchRequest"], "file"> | File;

function requestFor(start: Start) {
  if (!(start instanceof File)) return { body: start };
  const form = new FormData();
  form.set("file", start);
  return { body: {}, bodySerializer: () => form };
}

export function useStartSearch({ showsOwnError = false } = {}) {
  const navigate = useNavigate();
  return useMutation({
    meta: { showsOwnError },
    mutationFn: (start: Start) => body(api.POST("/api/v1/searches/", requestFor(start))),
    async onSuccess(search) {
      await showRound(search);
      await navigate(`/search/${search.id}?step=${search.step}`);
    },
  });
}

/** The words that best divide the results. The last step's stand in until this one's come. */
export function useTellingWords({ id, step }: Search) {
  const { data = [] } = useQuery({
    queryKey: ["search-words", id, step],
    queryFn: async () => {
      const { results } = await body(api.GET("/api/v1/searches/{id}/words/", byId(id)));
      return results.map(({ name }) => name);
    },
    placeholderData: keepPreviousData,
    staleTime: FRESH_FOR_MS,
  });
  return data;
}

export function useQuestion({ id, step }: Search) {
  return useQuery({
    queryKey: ["search-question", id, step],
    queryFn: () => body(api.GET("/api/v1/searches/{id}/question/", byId(id))),
    placeholderData: keepPreviousData,
    staleTime: FRESH_FOR_MS,
  });
}

export function useReasons({ id, step }: Search, resource_id: number) {
  const params = { path: { id, resource_id } };
  return useQuery({
    queryKey: ["search-reasons", id, step, resource_id],
    queryFn: () => body(api.GET("/api/v1/searches/{id}/reasons/{resource_id}/", { params })),
  });
}
