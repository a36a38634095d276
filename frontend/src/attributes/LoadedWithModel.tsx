import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { hasStatus } from "@/api/client";
import { Loaded } from "@/design/states";

interface Props<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** `Loaded` for a query made with `untilModelIsReady`, whose wait is no failure. */
export function LoadedWithModel<Data>({ query, children }: Props<Data>) {
  if (query.data === undefined && hasStatus(query.failureReason, 503)) {
    return <p className="notice">This appears by itself once the search model is ready.</p>;
  }
  return (
    <Loaded compact query={query}>
      {children}
    </Loaded>
  );
}
