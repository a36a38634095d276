import { useState } from "react";
import type { Resource } from "../resource";

export type Selection = ReturnType<typeof useSelection>;

/** Which of a grid's resources are ticked. One that leaves the grid leaves the selection. */
export function useSelection(resources: Resource[]) {
  const [ticked, setTicked] = useState<number[]>([]);
  const listed = resources.map(({ id }) => id);
  const wanted = new Set(ticked);
  const ids = new Set(listed.filter((id) => wanted.has(id)));

  function toggle(id: number, throughRange: boolean) {
    const [from, to] = [listed.indexOf(ticked.at(-1) ?? id), listed.indexOf(id)];
    if (throughRange && from >= 0) {
      setTicked([...ticked, ...listed.slice(Math.min(from, to), Math.max(from, to) + 1), id]);
    } else {
      setTicked(ids.has(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);
    }
  }

  return { ids, toggle, selectAll: () => setTicked(listed), clear: () => setTicked([]) };
}
