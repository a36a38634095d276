import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Images } from "lucide-react";
import { useParams, useSearchParams } from "react-router";
import { useMe, usePerson } from "@/accounts/queries";
import { api, body, type Schemas } from "@/api/client";
import { Avatar } from "@/design/Avatar";
import { LinkButton } from "@/design/Button";
import { Card, DocumentTitle, Page } from "@/design/Page";
import { Segmented } from "@/design/Segmented";
import { Loaded } from "@/design/states";
import { libraryUrl } from "@/library/filters";
import { TagRanking } from "@/tagging/TagRanking";
import { Expertise } from "./Expertise";
import styles from "./profiles.module.css";
import { RANKINGS } from "./rankings";

const INTERESTS_SHOWN = 20;

export default function ProfilePage() {
  const { username = "" } = useParams();
  const query = usePerson(username);
  return (
    <>
      {!query.data && <DocumentTitle>Profile</DocumentTitle>}
      <Loaded query={query}>{(person) => <Profile key={username} person={person} />}</Loaded>
    </>
  );
}

function Profile({ person: { username, name } }: { person: Schemas["Person"] }) {
  const isMe = useMe().username === username;
  const [params, setParams] = useSearchParams();
  const ranking = RANKINGS.find(({ value }) => value === params.get("rank")) ?? RANKINGS[0];
  const query = useQuery({
    queryKey: ["interests", username, ranking.value],
    queryFn: () =>
      body(
        api.GET("/api/v1/people/{username}/interests/", {
          params: { path: { username }, query: { rank: ranking.value, limit: INTERESTS_SHOWN } },
        }),
      ),
    placeholderData: keepPreviousData,
    // Only one's own profile says that it is updating, so the slow pace never stops.
    refetchInterval: ({ state }) => (state.data?.updating ? 1000 : 5000),
  });
  const noInterests = isMe
    ? "Open any photo or link and tag it. Your interests grow out of your tags."
    : `${name} has not tagged anything that is shared yet.`;

  return (
    <Page
      title={name}
      lead={`@${username}`}
      picture={<Avatar name={name} size="large" />}
      actions={
        <LinkButton icon={Images} to={libraryUrl({ owner: username })}>
          Photos and links
        </LinkButton>
      }
    >
      <Loaded query={query}>
        {({ expertise, interests, updating }) => (
          <>
            <Card title="Interests" lead={isMe && "Others see only what comes from shared items."}>
              <div className="row wrap">
                <Segmented
                  label="Ranking"
                  options={RANKINGS}
                  value={ranking.value}
                  onChange={(rank) =>
                    setParams({ rank }, { replace: true, preventScrollReset: true })
                  }
                />
                <span role="status" className="hint">
                  {updating && "Catching up with new tags…"}
                </span>
              </div>
              <p className="hint">{interests.length > 0 ? ranking.meaning : noInterests}</p>
              {interests.length > 0 && (
                <div className={styles.interests}>
                  <TagRanking
                    label="Interests"
                    tags={interests.map(({ tag, strength }) => ({ name: tag, amount: strength }))}
                  />
                </div>
              )}
            </Card>
            <Expertise value={expertise} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
