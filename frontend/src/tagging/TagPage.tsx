import { Tag } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Navigate, useSearchParams } from "react-router";
import { profileUrl, useMe } from "@/accounts/queries";
import type { Schemas } from "@/api/client";
import { LinkButton } from "@/design/Button";
import { DocumentTitle, PageHeader } from "@/design/Page";
import { Segmented } from "@/design/Segmented";
import { EmptyState, Loaded } from "@/design/states";
import { count } from "@/design/wording";
import { Gallery } from "@/library/Gallery";
import { useStrongestPeople, useTaggedResources, useTagPage } from "./queries";
import { RenameTag } from "./RenameTag";
import { TagChips } from "./TagChips";
import styles from "./tagging.module.css";

const SCOPES = [
  { value: "all", label: "With narrower tags" },
  { value: "exact", label: "Only this tag" },
] as const;

export default function TagPage() {
  const name = useSearchParams()[0].get("name");
  return name ? <NamedTag key={name} name={name} /> : <Navigate replace to="/tags" />;
}

function NamedTag({ name }: { name: string }) {
  const query = useTagPage(name);
  return (
    <>
      {!query.data && <DocumentTitle>{name}</DocumentTitle>}
      <Loaded query={query}>{(tag) => <About tag={tag} />}</Loaded>
    </>
  );
}

function About({ tag }: { tag: Schemas["TagPage"] }) {
  const { name, sense, broader, narrower, related } = tag;
  const { is_admin } = useMe();
  const [params, setParams] = useSearchParams();
  const scope = params.get("scope") === "exact" ? "exact" : "all";
  const resources = useTaggedResources(name, scope === "all" && narrower.length > 0);
  const people = useStrongestPeople(name).data ?? [];
  const facts = [tag.resources > 0 && count(tag.resources, "item"), sense?.gloss];

  return (
    <>
      <PageHeader title={name} lead={facts.filter(Boolean).join(" · ")}>
        {narrower.length > 0 && tag.resources > 0 && (
          <Segmented
            label="Show"
            options={SCOPES}
            value={scope}
            onChange={(chosen) => setParams({ name, scope: chosen }, { replace: true })}
          />
        )}
        {(tag.is_mine || (is_admin && tag.resources > 0)) && <RenameTag tag={tag} />}
      </PageHeader>
      <dl className={styles.relatives}>
        <Relatives title="Broader" size={broader.length}>
          <TagChips label="Broader tags" tags={broader.map((word) => ({ name: word }))} />
        </Relatives>
        <Relatives title="Narrower" size={narrower.length}>
          <TagChips label="Narrower tags" tags={narrower} />
        </Relatives>
        <Relatives title="Often with" size={related.length}>
          <TagChips label="Related tags" tags={related.map((word) => ({ name: word.name }))} />
        </Relatives>
        <Relatives title="Keenest" size={people.length}>
          <ul aria-label="People strongest in this tag" className="row wrap">
            {people.map(({ person }) => (
              <li key={person.username}>
                <Link to={profileUrl(person.username)} className="chip">
                  {person.name}
                </Link>
              </li>
            ))}
          </ul>
        </Relatives>
      </dl>
      <Loaded query={resources}>
        {(found) => (
          <Gallery
            resources={found}
            paging={resources}
            empty={
              <EmptyState
                icon={Tag}
                title="Nothing has this tag"
                actions={<LinkButton to="/tags">See all tags</LinkButton>}
              >
                No photo or link that you can see is tagged with it.
              </EmptyState>
            }
          />
        )}
      </Loaded>
    </>
  );
}

function Relatives({
  title,
  size,
  children,
}: {
  title: string;
  size: number;
  children: ReactNode;
}) {
  if (size === 0) return null;
  return (
    <>
      <dt className="hint">{title}</dt>
      <dd>{children}</dd>
    </>
  );
}
