import { FolderOpen, Plus } from "lucide-react";
import { useState } from "react";
import { Emblem } from "@/design/Avatar";
import { Button } from "@/design/Button";
import { LinkRow } from "@/design/LinkRow";
import { LoadMore } from "@/design/LoadMore";
import { Page } from "@/design/Page";
import { EmptyState, Loaded } from "@/design/states";
import { CollectionDialog } from "./CollectionDialog";
import { type Collection, collectionUrl, describeCollection } from "./collection";
import { useCollections } from "./queries";

export default function CollectionsPage() {
  const query = useCollections();
  const [isCreating, setCreating] = useState(false);
  return (
    <Page
      title="Collections"
      lead="Photos and links that belong together."
      actions={
        <Button icon={Plus} onPress={() => setCreating(true)}>
          New collection
        </Button>
      }
    >
      <Loaded query={query}>{(all) => <CollectionList collections={all} />}</Loaded>
      <LoadMore paging={query} />
      {isCreating && <CollectionDialog onClose={() => setCreating(false)} />}
    </Page>
  );
}

function CollectionList({ collections }: { collections: Collection[] }) {
  if (collections.length === 0) {
    return (
      <EmptyState icon={FolderOpen} title="No collections yet">
        Gather a trip, a project or a shortlist, and then search just that with <code>in:NAME</code>
        .
      </EmptyState>
    );
  }
  return (
    <ul aria-label="Collections">
      {collections.map((collection) => (
        <LinkRow
          key={collection.id}
          to={collectionUrl(collection)}
          picture={
            <Emblem>
              <FolderOpen />
            </Emblem>
          }
          title={collection.name}
          detail={describeCollection(collection)}
        />
      ))}
    </ul>
  );
}
