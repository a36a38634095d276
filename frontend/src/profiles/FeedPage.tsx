import { useQuery } from "@tanstack/react-query";
import { Sparkles } from "lucide-react";
import { lazy, Suspense, useMemo } from "react";
import { Link } from "react-router";
import { api, body, type Schemas } from "@/api/client";
import { LinkButton } from "@/design/Button";
import { PageHeader } from "@/design/Page";
import { EmptyState, Loaded } from "@/design/states";
import { LinkFace } from "@/library/LinkFace";
import { nameOf } from "@/library/resource";
import { useViewing } from "@/library/viewer/viewing";
import { tagUrl, whileUpdating } from "@/tagging/queries";
import styles from "./profiles.module.css";

const Viewer = lazy(() => import("@/library/viewer/Viewer"));

// In a busy group there are always newer picks, and the page has to come to rest.
const MOST_LOOKS = 12;
const hasPicks = (offers: Schemas["Offer"][] = []) => offers.some(({ tags }) => tags.length > 0);
const ONE_PAGE = {
  hasNextPage: false,
  isFetching: false,
  isFetchNextPageError: false,
  error: null,
  fetchNextPage() {},
};

export default function FeedPage() {
  const { viewedId, linkTo } = useViewing();
  const query = useQuery({
    queryKey: ["feed"],
    queryFn: () => body(api.GET("/api/v1/feed/")),
    // What has been opened leaves the feed, but not from under the person looking at it.
    refetchOnWindowFocus: false,
    gcTime: 0,
    refetchInterval: (feed) =>
      !viewedId &&
      (feed.state.dataUpdateCount < MOST_LOOKS || !hasPicks(feed.state.data?.results)) &&
      whileUpdating(feed),
  });
  const offers = query.data?.results;
  const resources = useMemo(() => offers?.map(({ resource }) => resource) ?? [], [offers]);

  return (
    <>
      <PageHeader title="For you" lead="Shared photos and links that you have not opened yet.">
        <span role="status" className="hint">
          {query.data?.updating && !hasPicks(offers) && "Looking for things you may like…"}
        </span>
      </PageHeader>
      <Loaded query={query}>
        {({ results }) =>
          results.length === 0 ? (
            <EmptyState
              icon={Sparkles}
              title="You have seen everything"
              actions={<LinkButton to="/">Go to the library</LinkButton>}
            >
              When others share something, it appears here. The more you tag, the better the picks.
            </EmptyState>
          ) : (
            <ul aria-label="For you" className={styles.feed}>
              {results.map(({ resource, ...reasons }) => (
                <li key={resource.id} className="stack tight">
                  <Link
                    {...linkTo(resource.id)}
                    aria-label={nameOf(resource)}
                    className={styles.picture}
                  >
                    {resource.thumbnail_url ? (
                      <img src={resource.thumbnail_url} alt="" loading="lazy" />
                    ) : (
                      <LinkFace link={resource} />
                    )}
                  </Link>
                  <Reason resource={resource} {...reasons} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <Suspense>
        {viewedId && <Viewer id={viewedId} resources={resources} paging={ONE_PAGE} />}
      </Suspense>
    </>
  );
}

function Reason({ resource, tags, like }: Schemas["Offer"]) {
  if (tags.length === 0 && !like) return <p className="hint">New from {resource.owner}</p>;
  return (
    <div className="hint">
      {tags.length > 0 && (
        <p>
          You like{" "}
          {tags.map((tag, index) => (
            <span key={tag}>
              {index > 0 && " and "}
              <Link to={tagUrl(tag)}>{tag}</Link>
            </span>
          ))}
        </p>
      )}
      {like && <p className="truncate">Tagged much like {nameOf(like)}</p>}
    </div>
  );
}
