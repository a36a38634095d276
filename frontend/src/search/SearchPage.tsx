import { useIsMutating } from "@tanstack/react-query";
import { ScanSearch } from "lucide-react";
import { useIdParam } from "@/api/useIdParam";
import { LinkButton } from "@/design/Button";
import type { Paging } from "@/design/LoadMore";
import { DocumentTitle, PageHeader } from "@/design/Page";
import { RemovableChip } from "@/design/RemovableChip";
import { EmptyState, Loaded } from "@/design/states";
import { Gallery } from "@/library/Gallery";
import { Thumbnail } from "@/library/Thumbnail";
import { type Search, useAddStatement, useRemoveStatement, useSearch } from "./queries";
import styles from "./SearchPage.module.css";
import { SteerButtons } from "./SteerButtons";

export default function SearchPage() {
  const query = useSearch(useIdParam());
  return (
    <>
      {!query.data && <DocumentTitle>Search</DocumentTitle>}
      <Loaded query={query}>
        {(search) => search && <Round search={search} paging={query} />}
      </Loaded>
    </>
  );
}

function Round({ search, paging }: { search: Search; paging: Paging }) {
  const { id, text, example, statements, results } = search;
  const add = useAddStatement(id);
  const remove = useRemoveStatement(id);
  const isRanking = useIsMutating({ mutationKey: ["round", id] }) > 0;
  const usedWords = statements.map((statement) => statement.attribute);

  return (
    <>
      <PageHeader
        title={text || (example ? "More like this" : "Any photo")}
        picture={example && <Thumbnail resource={example} />}
      />
      {statements.length > 0 ? (
        <ul aria-label="What you said" className={`row wrap ${styles.statements}`}>
          {statements.map(({ id: statementId, direction, attribute, resource }) => (
            <li key={statementId}>
              <RemovableChip
                picture={<Thumbnail resource={resource} />}
                removeLabel={`Take back “${direction} ${attribute}”`}
                onRemove={() => remove.mutate(statementId)}
              >
                {direction} <strong>{attribute}</strong> than
              </RemovableChip>
            </li>
          ))}
        </ul>
      ) : (
        results.length > 0 && (
          <p className={`soft ${styles.advice}`}>
            Not quite it? Choose “More…” or “Less…” on a photo that is close.
          </p>
        )
      )}
      <div aria-busy={isRanking} className={styles.results}>
        <Gallery
          resources={results}
          paging={paging}
          empty={<NothingToSearch />}
          actions={(resource) => (
            <SteerButtons resource={resource} usedWords={usedWords} onSay={add.mutate} />
          )}
        />
      </div>
    </>
  );
}

function NothingToSearch() {
  return (
    <EmptyState
      icon={ScanSearch}
      title="No photos to search yet"
      actions={<LinkButton to="/">Go to the library</LinkButton>}
    >
      Photos can be found a moment after they are added.
    </EmptyState>
  );
}
