import { FolderOpen, Funnel, ImagePlus, Link2 } from "lucide-react";
import { useNavigate, useSearchParams } from "react-router";
import { useMe } from "@/accounts/queries";
import { Button, LinkButton } from "@/design/Button";
import { PageHeader } from "@/design/Page";
import { RemovableChip } from "@/design/RemovableChip";
import { Segmented } from "@/design/Segmented";
import { EmptyState } from "@/design/states";
import { useAdding } from "./adding/AddingProvider";
import { type LibraryFilter, libraryUrl, readFilter } from "./filters";
import { Timeline } from "./Timeline";

const KINDS = [
  { value: "all", label: "All" },
  { value: "photo", label: "Photos" },
  { value: "link", label: "Links" },
] as const;

const SCOPES = [
  { value: "any", label: "Any" },
  { value: "mine", label: "Mine" },
  { value: "shared", label: "Shared" },
  { value: "private", label: "Private" },
] as const;

export default function LibraryPage() {
  const { username } = useMe();
  const navigate = useNavigate();
  const filter = readFilter(useSearchParams()[0]);
  const change = (changes: LibraryFilter) => navigate(libraryUrl({ ...filter, ...changes }));
  const isMine = filter.owner === username;
  const otherOwner = isMine ? undefined : filter.owner;

  return (
    <>
      <PageHeader title="Library">
        {filter.tag && (
          <RemovableChip removeLabel="Show any tag" onRemove={() => change({ tag: undefined })}>
            Tagged <strong>{filter.tag}</strong>
          </RemovableChip>
        )}
        {otherOwner && (
          <RemovableChip removeLabel="Show anyone's" onRemove={() => change({ owner: undefined })}>
            Added by <strong>{otherOwner}</strong>
          </RemovableChip>
        )}
        <Segmented
          label="Kind"
          options={KINDS}
          value={filter.kind ?? "all"}
          onChange={(kind) => change({ kind: kind === "all" ? undefined : kind })}
        />
        <Segmented
          label="Whose"
          options={SCOPES}
          value={filter.visibility ?? (isMine ? "mine" : "any")}
          onChange={(scope) =>
            change({
              owner: scope === "mine" ? username : otherOwner,
              visibility: scope === "any" || scope === "mine" ? undefined : scope,
            })
          }
        />
        <LinkButton small to="/collections" icon={FolderOpen}>
          Collections
        </LinkButton>
      </PageHeader>
      <Timeline
        filter={filter}
        empty={Object.values(filter).some(Boolean) ? <NoMatches /> : <FirstSteps />}
      />
    </>
  );
}

function NoMatches() {
  return (
    <EmptyState
      icon={Funnel}
      title="Nothing matches"
      actions={<LinkButton to="/">Show everything</LinkButton>}
    >
      No photo or link that you can see fits these filters.
    </EmptyState>
  );
}

function FirstSteps() {
  const { username } = useMe();
  const adding = useAdding();
  return (
    <EmptyState
      icon={ImagePlus}
      title="Start with a few photos"
      actions={
        <>
          <Button variant="primary" icon={ImagePlus} onPress={adding.pickPhotos}>
            Choose photos
          </Button>
          <Button icon={Link2} onPress={adding.saveLink}>
            Save a link
          </Button>
        </>
      }
    >
      Drop photos or whole folders anywhere on this page, then find them by describing them. For a
      large collection, run <code>morelike import --user {username} FOLDER</code> on the server.
    </EmptyState>
  );
}
