import { useMatch } from "react-router";
import { SearchField } from "@/design/SearchField";
import { useSearch, useStartSearch } from "./queries";

/** The header's search box, which shows the words of the search that is open. */
export function SearchBox() {
  const id = Number(useMatch("/search/:id")?.params.id) || null;
  const words = useSearch(id).data?.text ?? "";
  const start = useStartSearch();
  return (
    <SearchField
      key={words}
      label="Search photos"
      isBusy={start.isPending}
      defaultValue={words}
      onSubmit={(text) => start.mutate({ text })}
    />
  );
}
