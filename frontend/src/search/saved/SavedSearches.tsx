import { Pencil } from "lucide-react";
import { DialogTrigger } from "react-aria-components";
import { Link } from "react-router";
import type { Schemas } from "@/api/client";
import { IconButton } from "@/design/Button";
import { ConfirmDelete } from "@/design/ConfirmDelete";
import { LoadMore } from "@/design/LoadMore";
import { Card } from "@/design/Page";
import { Loaded } from "@/design/states";
import { formatDay } from "@/design/wording";
import { NamePopover } from "./NamePopover";
import { useDeleteSearch, useSavedSearches } from "./queries";

export function SavedSearches() {
  const query = useSavedSearches();
  return (
    <Loaded compact query={query}>
      {(searches) =>
        searches.length > 0 && (
          <Card title="Saved searches">
            <ul className="divided">
              {searches.map((search) => (
                <SavedSearch key={search.id} {...search} />
              ))}
            </ul>
            <LoadMore paging={query} />
          </Card>
        )
      }
    </Loaded>
  );
}

function SavedSearch({ id, name, updated_at }: Schemas["SavedSearch"]) {
  const remove = useDeleteSearch(id);
  return (
    <li className="row">
      <div className="grow">
        <h3 className="truncate">
          <Link to={`/search/${id}`}>{name}</Link>
        </h3>
        <p className="hint">{formatDay(updated_at)}</p>
      </div>
      <DialogTrigger>
        <IconButton small icon={Pencil} label={`Rename ${name}`} />
        <NamePopover id={id} name={name} />
      </DialogTrigger>
      <ConfirmDelete
        noun="search"
        consequence={`“${name}” and everything you said in it will go. The photos stay.`}
        isPending={remove.isPending}
        onConfirm={() => remove.mutate()}
      />
    </li>
  );
}
