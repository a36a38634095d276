import { type ComponentProps, lazy, type ReactNode, Suspense, useEffect } from "react";
import { LoadMore, type Paging } from "@/design/LoadMore";
import { Grid } from "./grid/Grid";
import { SelectionBar } from "./selection/SelectionBar";
import { useSelection } from "./selection/useSelection";
import { useViewing } from "./viewer/viewing";

const loadViewer = () => import("./viewer/Viewer");
const Viewer = lazy(loadViewer);

interface Props extends Omit<ComponentProps<typeof Grid>, "openEnded" | "selection"> {
  paging: Paging;
  empty: ReactNode;
}

/** An endless grid, and the viewer that steps through it. */
export function Gallery({ paging, empty, ...grid }: Props) {
  const { viewedId } = useViewing();
  const selection = useSelection(grid.resources);
  // Fetched once the grid is up, so that the first click does not wait for it.
  useEffect(() => void loadViewer(), []);
  return (
    <>
      {grid.resources.length > 0 ? (
        <Grid {...grid} selection={selection} openEnded={paging.hasNextPage} />
      ) : (
        empty
      )}
      <LoadMore paging={paging} />
      {selection.ids.size > 0 && <SelectionBar selection={selection} />}
      <Suspense>
        {viewedId && <Viewer id={viewedId} resources={grid.resources} paging={paging} />}
      </Suspense>
    </>
  );
}
