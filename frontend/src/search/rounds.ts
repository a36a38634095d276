import { useIsMutating, useMutation, useMutationState } from "@tanstack/react-query";
import { useEffect } from "react";
import { useLocation, useNavigate } from "react-router";
import { latest, patchSearch, type Search, showRound } from "./queries";
import type { Move } from "./rings/placement";

export interface Action {
  /** Is given the search as it stands once all earlier actions have been answered. */
  send: (now: Search) => Promise<Search> | Search;
  /** Shown at once, ahead of the reply. */
  move?: Move;
}

const roundsOf = (id: number) => ({ mutationKey: ["round", id] });
/** Mutations with one scope wait for each other. */
export const inTurn = (id: number) => ({ ...roundsOf(id), scope: { id: `search ${id}` } });

const stepIn = (query: string) => Number(new URLSearchParams(query).get("step")) || null;
// Replies come late, so they ask the browser where it is and not the last render.
const isOpen = (id: number) => location.pathname.replace(/\/$/, "") === `/search/${id}`;

function useStepToUrl() {
  const navigate = useNavigate();
  return ({ id, step }: Search, { replace }: { replace: boolean }) => {
    if (!isOpen(id) || stepIn(location.search) === step) return;
    const params = new URLSearchParams(location.search);
    params.set("step", String(step));
    return navigate({ search: params.toString() }, { replace, preventScrollReset: true });
  };
}

/** Plays actions one after another. Each new step gets an entry in the browser's history. */
export function useRound(id: number, { showsOwnError = false } = {}) {
  const stepToUrl = useStepToUrl();
  return useMutation({
    ...inTurn(id),
    meta: { showsOwnError },
    mutationFn: async ({ send }: Action) => send(latest(id)),
    async onSuccess(search) {
      const isReordered = await showRound(search);
      await stepToUrl(search, { replace: false });
      if (isReordered && isOpen(id)) scrollTo({ top: 0 });
    },
  });
}

/** Takes the search to the step in the URL, after Back, Forward or a reload. */
export function useStepFromUrl({ id, step }: Search, isFetching: boolean) {
  const entry = useLocation();
  const stepToUrl = useStepToUrl();
  const { mutate: reconcile } = useMutation({
    ...inTurn(id),
    async mutationFn() {
      const [now, target] = [latest(id), stepIn(location.search)];
      if (!isOpen(id) || target === now.step) return;
      if (target === null) await stepToUrl(now, { replace: true });
      else await showRound(await patchSearch(id, { step: target }));
    },
    onError: () => stepToUrl(latest(id), { replace: true }),
  });

  // It follows the history entry, as a quick Back can return to a step before React saw it change.
  useEffect(() => {
    const wanted = stepIn(entry.search);
    // A URL without a step means the newest, which an old copy may not know.
    const canTell = wanted !== null || !isFetching;
    if (canTell && wanted !== step) reconcile();
  }, [entry, step, isFetching, reconcile]);
}

export function useIsRanking(id: number) {
  return useIsMutating(roundsOf(id)) > 0;
}

export function useUnansweredMoves(id: number) {
  return useMutationState({
    filters: { ...roundsOf(id), status: "pending" },
    select: ({ state }) => (state.variables as Action | undefined)?.move,
  });
}
