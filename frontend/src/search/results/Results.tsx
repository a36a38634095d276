import { ScanSearch, Target } from "lucide-react";
import { useEffect, useMemo, useRef } from "react";
import { LinkButton } from "@/design/Button";
import type { Paging } from "@/design/LoadMore";
import { EmptyState } from "@/design/states";
import { Gallery } from "@/library/Gallery";
import type { Search } from "../queries";
import { Movable } from "../rings/Movable";
import { allPlaced, asRequest } from "../rings/placement";
import { useIsRanking } from "../rounds";
import { useSteering } from "../steering/context";
import { ResultButtons } from "./ResultButtons";
import styles from "./results.module.css";

export function Results({ paging }: { paging: Paging }) {
  const { search, placement } = useSteering();
  const { results, good_matches: goodMatches } = search;
  const isRanking = useIsRanking(search.id);

  const { shown, goodShown } = useMemo(() => {
    const placed = new Set(allPlaced(placement).map(({ id }) => id));
    const unplaced = (some: typeof results) => some.filter(({ id }) => !placed.has(id));
    return {
      shown: unplaced(results),
      goodShown: goodMatches ? unplaced(results.slice(0, goodMatches)).length : null,
    };
  }, [results, goodMatches, placement]);
  const hasDivider = goodShown !== null && goodShown < shown.length;
  const region = useFocusOnBest(JSON.stringify([search.step, asRequest(placement)]));

  return (
    <section ref={region} aria-label="Results" aria-busy={isRanking} className={styles.results}>
      {goodMatches === 0 && shown.length > 0 && (
        <p role="status" className={`notice ${styles.noMatch}`}>
          <strong>Nothing matches this well.</strong> These come closest.
        </p>
      )}
      <Gallery
        glides
        resources={shown}
        paging={paging}
        empty={!paging.hasNextPage && <NoResults search={search} />}
        frame={Movable}
        divider={hasDivider ? { after: goodShown, label: "The good matches end here" } : undefined}
        actions={(resource) => resource.kind === "photo" && <ResultButtons resource={resource} />}
      />
    </section>
  );
}

/** The focused tile may move far or vanish in a new round. The keyboard then starts at the top. */
function useFocusOnBest(round: string) {
  const region = useRef<HTMLElement>(null);
  const last = useRef(round);
  useEffect(() => {
    if (last.current === round) return;
    last.current = round;
    const focused = document.activeElement;
    if (focused === document.body || region.current?.contains(focused)) {
      region.current?.querySelector("a")?.focus({ preventScroll: true });
    }
  }, [round]);
  return region;
}

function NoResults({ search }: { search: Search }) {
  if (search.results.length > 0) {
    return (
      <EmptyState icon={Target} title="You have placed them all">
        Take a picture off the rings to see it here again.
      </EmptyState>
    );
  }
  if (search.parts.length > 0) {
    return (
      <EmptyState icon={ScanSearch} title="Nothing matches">
        Take a filter away, or try other words.
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon={ScanSearch}
      title="No photos to search yet"
      actions={<LinkButton to="/">Go to the library</LinkButton>}
    >
      Photos can be found a moment after they are added.
    </EmptyState>
  );
}
