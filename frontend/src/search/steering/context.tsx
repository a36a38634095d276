import { createContext, type ReactNode, use, useMemo, useState } from "react";
import type { Resource } from "@/library/resource";
import { useActions } from "../actions";
import { type Search, useTellingWords } from "../queries";
import { afterMove, placementOf } from "../rings/placement";
import { useUnansweredMoves } from "../rounds";

/** What is open beside a picture. The page has one popover, because it has hundreds of tiles. */
export interface Opened {
  view: "more" | "less" | "menu" | "why";
  resource: Resource;
  anchor: HTMLElement;
}

function useSteeringState(search: Search) {
  const actions = useActions(search.id);
  const moves = useUnansweredMoves(search.id);
  const placement = useMemo(
    () => moves.filter((move) => move !== undefined).reduce(afterMove, placementOf(search)),
    [moves, search],
  );
  const tellingWords = useTellingWords(search);
  const [opened, open] = useState<Opened | null>(null);
  // The first picture of a pair, while the second is being picked.
  const [favourite, setFavourite] = useState<Resource | null>(null);

  function finishPair(worse: Resource) {
    if (favourite && favourite.id !== worse.id) {
      actions.prefer({ better: favourite.id, worse: worse.id });
    }
    setFavourite(null);
  }

  const pairing = { favourite, setFavourite, finishPair };
  return { search, actions, placement, tellingWords, opened, open, ...pairing };
}

const SteeringContext = createContext<ReturnType<typeof useSteeringState> | null>(null);

export function SteeringProvider({ search, children }: { search: Search; children: ReactNode }) {
  return <SteeringContext value={useSteeringState(search)}>{children}</SteeringContext>;
}

export function useSteering() {
  const steering = use(SteeringContext);
  if (!steering) throw new Error("useSteering is for the parts of the search page.");
  return steering;
}
