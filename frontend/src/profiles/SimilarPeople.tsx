import { profileUrl } from "@/accounts/queries";
import { Avatar } from "@/design/Avatar";
import { LinkRow } from "@/design/LinkRow";
import { Card } from "@/design/Page";
import { Loaded } from "@/design/states";
import styles from "./profiles.module.css";
import { useSimilarPeople } from "./queries";

export function SimilarPeople({ username }: { username: string }) {
  const query = useSimilarPeople(username);
  return (
    <Card title="People with similar interests">
      <Loaded compact query={query}>
        {({ results }) =>
          results.length === 0 ? (
            <p className="hint">Nobody else has used these tags on shared items yet.</p>
          ) : (
            <ul className={styles.people}>
              {results.map(({ person, common }) => (
                <LinkRow
                  key={person.username}
                  to={profileUrl(person.username)}
                  picture={<Avatar name={person.name} />}
                  title={person.name}
                  detail={common.join(", ")}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
