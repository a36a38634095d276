import { EyeOff, Images } from "lucide-react";
import { lazy, Suspense } from "react";
import { useParams } from "react-router";
import { useMe } from "@/accounts/queries";
import type { Schemas } from "@/api/client";
import { Avatar } from "@/design/Avatar";
import { LinkButton } from "@/design/Button";
import { DocumentTitle, Page } from "@/design/Page";
import { EmptyState, Loaded } from "@/design/states";
import { formatDay } from "@/design/wording";
import { libraryUrl } from "@/library/filters";
import { Expertise } from "./Expertise";
import { Interests } from "./Interests";
import { ProfileSettings } from "./ProfileSettings";
import styles from "./profiles.module.css";
import { useInterests, useProfile } from "./queries";
import { SimilarPeople } from "./SimilarPeople";

// These two bring the chart library with them.
const Trends = lazy(() => import("./Trends"));
const DepthComparison = lazy(() => import("./DepthComparison"));

export default function ProfilePage() {
  const { username = "" } = useParams();
  const query = useProfile(username);
  return (
    <>
      {!query.data && <DocumentTitle>Profile</DocumentTitle>}
      <Loaded query={query}>{(profile) => <Profile key={username} profile={profile} />}</Loaded>
    </>
  );
}

function Profile({ profile }: { profile: Schemas["Profile"] }) {
  const { username, name } = profile.person;
  const isMe = useMe().username === username;
  const { expertise, interests = [] } = useInterests(username, "strength").data ?? {};

  return (
    <Page
      title={name}
      lead={`@${username} · joined ${formatDay(profile.joined_at)}`}
      picture={<Avatar name={name} size="large" />}
      actions={
        <LinkButton icon={Images} to={libraryUrl({ owner: username })}>
          Photos and links
        </LinkButton>
      }
    >
      {profile.about && <p className={styles.about}>{profile.about}</p>}
      {profile.is_hidden && !isMe ? (
        <EmptyState icon={EyeOff} title="This profile is hidden">
          {name} has chosen not to show their interests.
        </EmptyState>
      ) : (
        <>
          <Interests person={profile.person} isMe={isMe} />
          {interests.length > 0 && (
            <>
              <Suspense>
                <Trends username={username} />
              </Suspense>
              <SimilarPeople username={username} />
            </>
          )}
          {expertise && <Expertise value={expertise} />}
          <Suspense>{interests.length > 1 && <DepthComparison username={username} />}</Suspense>
        </>
      )}
      {isMe && <ProfileSettings profile={profile} />}
    </Page>
  );
}
