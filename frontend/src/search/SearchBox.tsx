import { useLocation, useMatch } from "react-router";
import { useStartSearch } from "./queries";
import { QueryBox } from "./query/QueryBox";

/** The header's search box. The search pages have their own. */
export function SearchBox() {
  const { pathname } = useLocation();
  return useMatch("/search/*") ? null : <StartBox key={pathname} label="Search photos" />;
}

export function StartBox(look: { label: string; large?: boolean }) {
  const start = useStartSearch({ showsOwnError: true });
  return <QueryBox {...look} request={start} onSubmit={(text) => start.mutate({ text })} />;
}
