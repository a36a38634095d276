import { useInfiniteQuery } from "@tanstack/react-query";
import { InviteButton } from "@/accounts/InviteButton";
import { profileUrl, useMe } from "@/accounts/queries";
import { api, body } from "@/api/client";
import { allResults, pagedBy } from "@/api/paging";
import { Avatar } from "@/design/Avatar";
import { LinkRow } from "@/design/LinkRow";
import { LoadMore } from "@/design/LoadMore";
import { Page } from "@/design/Page";
import { Loaded } from "@/design/states";

export default function PeoplePage() {
  const me = useMe();
  const query = useInfiniteQuery({
    queryKey: ["people"],
    queryFn: ({ pageParam: cursor }) =>
      body(api.GET("/api/v1/people/", { params: { query: { cursor } } })),
    ...pagedBy("cursor"),
    select: allResults,
  });

  return (
    <Page title="People" lead="Who is here, and what they care about." actions={<InviteButton />}>
      <Loaded query={query}>
        {(people) => (
          <>
            <ul>
              {people.map(({ username, name }) => (
                <LinkRow
                  key={username}
                  to={profileUrl(username)}
                  picture={<Avatar name={name} />}
                  title={name}
                  detail={username === me.username ? `@${username} · you` : `@${username}`}
                />
              ))}
            </ul>
            {people.length === 1 && (
              <p className="notice">
                It is just you so far. People you invite see only what you choose to share.
              </p>
            )}
          </>
        )}
      </Loaded>
      <LoadMore paging={query} />
    </Page>
  );
}
