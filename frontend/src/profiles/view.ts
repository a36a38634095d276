import { useSearchParams } from "react-router";
import { MOST_INTERESTS } from "./queries";
import { RANKINGS } from "./rankings";

const USUAL_TOP = 10;

/** How a profile is being looked at. It is all in the URL, so that it can be passed on. */
export function useProfileView() {
  const [params, setParams] = useSearchParams();

  function paramsWith(name: string, value?: string) {
    const changed = new URLSearchParams(params);
    if (value === undefined) changed.delete(name);
    else changed.set(name, value);
    return changed;
  }

  const stay = { replace: true, preventScrollReset: true };
  return {
    ranking: RANKINGS.find(({ value }) => value === params.get("rank")) ?? RANKINGS[0],
    top: Math.min(Math.max(Number(params.get("top")) || USUAL_TOP, 1), MOST_INTERESTS),
    opened: params.get("interest"),
    set: (name: string, value?: string) => setParams(paramsWith(name, value), stay),
    linkToEvidence: (tag: string) => ({ to: `?${paramsWith("interest", tag)}`, ...stay }),
  };
}
