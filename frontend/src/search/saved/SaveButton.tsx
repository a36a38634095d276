import { Bookmark, BookmarkCheck } from "lucide-react";
import { DialogTrigger } from "react-aria-components";
import { Button } from "@/design/Button";
import type { Search } from "../queries";
import { titleOf } from "../subject";
import { NamePopover } from "./NamePopover";

export function SaveButton({ search }: { search: Search }) {
  return (
    <DialogTrigger>
      <Button small variant="quiet" icon={search.name ? BookmarkCheck : Bookmark}>
        {search.name ? "Saved" : "Save"}
      </Button>
      <NamePopover id={search.id} name={titleOf(search)} />
    </DialogTrigger>
  );
}
