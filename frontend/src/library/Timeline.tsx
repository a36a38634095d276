import type { ReactNode } from "react";
import { Loaded } from "@/design/states";
import { Gallery } from "./Gallery";
import { type ResourceFilter, useResources } from "./queries";

/** The resources that pass a filter, newest first. */
export function Timeline({ filter, empty }: { filter: ResourceFilter; empty: ReactNode }) {
  const query = useResources(filter);
  return (
    <Loaded query={query}>
      {(resources) => <Gallery resources={resources} paging={query} empty={empty} />}
    </Loaded>
  );
}
