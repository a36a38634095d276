import { useState } from "react";
import type { Schemas } from "@/api/client";
import { Card } from "@/design/Page";
import { Segmented } from "@/design/Segmented";
import { Loaded } from "@/design/states";
import { count } from "@/design/wording";
import { TagRanking } from "@/tagging/TagRanking";
import { EvidenceDialog } from "./EvidenceDialog";
import styles from "./profiles.module.css";
import { useInterests } from "./queries";
import { RANKINGS } from "./rankings";
import { useProfileView } from "./view";

export function Interests({ person, isMe }: { person: Schemas["Person"]; isMe: boolean }) {
  const view = useProfileView();
  // The URL follows a moment later, which would make the slider stick.
  const [top, setTop] = useState(view.top);
  const query = useInterests(person.username, view.ranking.value);
  const nothingYet = isMe
    ? "Open any photo or link and tag it. Your interests grow out of your tags."
    : `${person.name} has not tagged anything that is shared yet.`;

  return (
    <Card title="Interests" lead={isMe && "Others see only what comes from shared items."}>
      <Loaded compact query={query}>
        {({ interests, updating }) => (
          <>
            {interests.length > 0 && (
              <div className={`row wrap ${styles.controls}`}>
                <Segmented
                  label="Ranking"
                  options={RANKINGS}
                  value={view.ranking.value}
                  onChange={(rank) => view.set("rank", rank)}
                />
                <label className="row">
                  <span className="label">Top {Math.min(top, interests.length)}</span>
                  <input
                    type="range"
                    aria-label="How many interests"
                    min={1}
                    max={interests.length}
                    value={top}
                    onChange={({ target }) => {
                      setTop(target.valueAsNumber);
                      view.set("top", target.value);
                    }}
                  />
                </label>
              </div>
            )}
            <p role="status" className="hint">
              {interests.length > 0 ? `${view.ranking.meaning} Open one to see why.` : nothingYet}
              {updating && " Catching up with new tags…"}
            </p>
            {interests.length > 0 && (
              <div className={styles.interests}>
                <TagRanking
                  label="Interests"
                  linkFor={view.linkToEvidence}
                  tags={interests.slice(0, top).map(({ tag, strength, uses }) => ({
                    name: tag,
                    amount: strength,
                    note: view.ranking.value === "popularity" ? undefined : count(uses, "item"),
                  }))}
                />
              </div>
            )}
          </>
        )}
      </Loaded>
      {view.opened && (
        <EvidenceDialog
          username={person.username}
          tag={view.opened}
          rank={view.ranking.value}
          isMe={isMe}
          onClose={() => view.set("interest")}
        />
      )}
    </Card>
  );
}
