import { type ComponentProps, lazy, type ReactNode, Suspense } from "react";
import { LoadMore, type Paging } from "@/design/LoadMore";
import { Grid } from "./grid/Grid";
import { useViewing } from "./viewer/viewing";

const Viewer = lazy(() => import("./viewer/Viewer"));

interface Props extends Omit<ComponentProps<typeof Grid>, "openEnded"> {
  paging: Paging;
  empty: ReactNode;
}

/** An endless grid, and the viewer that steps through it. */
export function Gallery({ paging, empty, ...grid }: Props) {
  const { viewedId } = useViewing();
  return (
    <>
      {grid.resources.length > 0 ? <Grid {...grid} openEnded={paging.hasNextPage} /> : empty}
      <LoadMore paging={paging} />
      <Suspense>
        {viewedId && <Viewer id={viewedId} resources={grid.resources} paging={paging} />}
      </Suspense>
    </>
  );
}
