import { useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { api, body, byId, hasStatus, type Schemas } from "@/api/client";
import { allResults, pagedBy } from "@/api/paging";
import { queryClient, refresh } from "@/api/queryClient";
import type { Word } from "./word";

const ANSWERS_PER_PAGE = 24;
const LEARNING_POLL_MS = 1000;

/** Options for a query that the server refuses until the search model is ready. */
export const untilModelIsReady = {
  retry: (_failures: number, error: Error) => hasStatus(error, 503),
  retryDelay: 3000,
};

export function refreshTeaching() {
  refresh("word", "word-answers", "word-spectra", "search");
}

function refreshWithQuestions() {
  refreshTeaching();
  refresh("word-question");
}

export function useWords() {
  return useInfiniteQuery({
    queryKey: ["words"],
    queryFn: ({ pageParam: cursor }) =>
      body(api.GET("/api/v1/attributes/", { params: { query: { cursor } } })),
    ...pagedBy("cursor"),
    select: allResults,
  });
}

export function useStarters() {
  return useQuery({
    queryKey: ["words", "starters"],
    queryFn: async () => (await body(api.GET("/api/v1/attributes/starters/"))).results,
    ...untilModelIsReady,
  });
}

export function useAddWord() {
  return useMutation({
    meta: { showsOwnError: true },
    mutationFn: (word: Schemas["NewAttributeRequest"]) =>
      body(api.POST("/api/v1/attributes/", { body: word })),
    onSuccess(word) {
      queryClient.setQueryData(["word", word.id], word);
      refresh("words");
    },
  });
}

export function useWord(id: number) {
  return useQuery({
    queryKey: ["word", id],
    queryFn: () => body(api.GET("/api/v1/attributes/{id}/", byId(id))),
  });
}

export function useSetOpposite(id: number) {
  return useMutation({
    meta: { showsOwnError: true },
    mutationFn: (opposite: string) =>
      api.PATCH("/api/v1/attributes/{id}/", { ...byId(id), body: { opposite } }),
    onSuccess: refreshWithQuestions,
  });
}

export function useRemoveWord(id: number) {
  return useMutation({
    mutationFn: () => api.DELETE("/api/v1/attributes/{id}/", byId(id)),
    onSuccess() {
      queryClient.removeQueries({ queryKey: ["words"] });
      refresh("search");
    },
  });
}

export function useSpectra(id: number) {
  return useQuery({
    queryKey: ["word-spectra", id],
    queryFn: () => body(api.GET("/api/v1/attributes/{id}/spectra/", byId(id))),
    refetchInterval: ({ state }) => (state.data?.updating ? LEARNING_POLL_MS : false),
    ...untilModelIsReady,
  });
}

export function useAnswers(id: number) {
  return useInfiniteQuery({
    queryKey: ["word-answers", id],
    queryFn: ({ pageParam: cursor }) =>
      body(
        api.GET("/api/v1/attributes/{id}/labels/", {
          params: { path: { id }, query: { cursor, limit: ANSWERS_PER_PAGE } },
        }),
      ),
    ...pagedBy("cursor"),
    select: allResults,
  });
}

/** Moves the count of answers ahead of the server's reply. */
export function countAnswers(id: number, change: number) {
  void queryClient.cancelQueries({ queryKey: ["word", id] });
  queryClient.setQueryData<Word>(
    ["word", id],
    (word) => word && { ...word, answer_count: Math.max(word.answer_count + change, 0) },
  );
}

export async function deleteAnswer(id: number, label_id: number) {
  try {
    await api.DELETE("/api/v1/attributes/{id}/labels/{label_id}/", {
      params: { path: { id, label_id } },
    });
  } catch (error) {
    // The list, Undo and Reset can each have been there first.
    if (!hasStatus(error, 404)) throw error;
  }
}

export function useDeleteAnswer(id: number) {
  return useMutation({
    mutationFn: (answerId: number) => deleteAnswer(id, answerId),
    onSuccess: refreshWithQuestions,
  });
}

export function useResetWord(id: number) {
  return useMutation({
    mutationFn: () => api.DELETE("/api/v1/attributes/{id}/labels/", byId(id)),
    onSuccess: refreshWithQuestions,
  });
}
