import { FolderOpen, Pencil } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { useMe } from "@/accounts/queries";
import { useIdParam } from "@/api/useIdParam";
import { Button, LinkButton } from "@/design/Button";
import { ConfirmDelete } from "@/design/ConfirmDelete";
import { DocumentTitle, PageHeader } from "@/design/Page";
import { EmptyState, Loaded } from "@/design/states";
import { SearchForButton } from "../SearchForButton";
import { Timeline } from "../Timeline";
import { CollectionDialog } from "./CollectionDialog";
import { type Collection, describeCollection } from "./collection";
import { useCollection, useDeleteCollection } from "./queries";

export default function CollectionPage() {
  const query = useCollection(useIdParam());
  return (
    <>
      {!query.data && <DocumentTitle>Collection</DocumentTitle>}
      <Loaded query={query}>{(collection) => <Contents collection={collection} />}</Loaded>
    </>
  );
}

function Contents({ collection }: { collection: Collection }) {
  const isMine = useMe().username === collection.owner;
  const empty = (
    <EmptyState
      icon={FolderOpen}
      title="Nothing in here yet"
      actions={<LinkButton to="/">Go to the library</LinkButton>}
    >
      {isMine
        ? "Open a photo or link, and add it to this collection in its details."
        : `${collection.owner} has added nothing that you can see.`}
    </EmptyState>
  );
  return (
    <>
      <PageHeader title={collection.name} lead={describeCollection(collection)}>
        <SearchForButton field="in" value={collection.name}>
          Search
        </SearchForButton>
        {isMine && <OwnerActions collection={collection} />}
      </PageHeader>
      <Timeline filter={{ collection: collection.id }} empty={empty} />
    </>
  );
}

function OwnerActions({ collection }: { collection: Collection }) {
  const [isEditing, setEditing] = useState(false);
  const remove = useDeleteCollection(collection.id);
  const navigate = useNavigate();
  const onSuccess = () => navigate("/collections", { replace: true });
  return (
    <>
      <Button small icon={Pencil} onPress={() => setEditing(true)}>
        Rename or share
      </Button>
      {isEditing && <CollectionDialog collection={collection} onClose={() => setEditing(false)} />}
      <ConfirmDelete
        noun="collection"
        consequence="Its photos and links stay in the library."
        isPending={remove.isPending}
        onConfirm={() => remove.mutate(undefined, { onSuccess })}
      />
    </>
  );
}
