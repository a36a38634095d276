import { EyeOff } from "lucide-react";
import { Link } from "react-router";
import type { Schemas } from "@/api/client";
import { Button, LinkButton } from "@/design/Button";
import { Dialog } from "@/design/Dialog";
import { Loaded } from "@/design/states";
import { toast } from "@/design/toasts";
import { count } from "@/design/wording";
import { nameOf } from "@/library/resource";
import { Thumbnail } from "@/library/Thumbnail";
import { CONFIDENCES } from "@/tagging/post";
import { tagUrl } from "@/tagging/queries";
import styles from "./profiles.module.css";
import { useEvidence, useHideInterest } from "./queries";
import type { Rank } from "./rankings";

const FACTORS: [keyof Schemas["Factors"], string][] = [
  ["order", "Place in the list of tags"],
  ["expertise", "Expertise"],
  ["confidence", "How sure"],
  ["others", "Other people agreeing"],
  ["recency", "How recent"],
  ["specificity", "How exact the word is"],
];

interface Props {
  username: string;
  tag: string;
  rank: Rank;
  isMe: boolean;
  onClose: () => void;
}

export function EvidenceDialog({ username, tag, rank, isMe, onClose }: Props) {
  const query = useEvidence(username, tag, rank);
  const hide = useHideInterest();

  function onHidden() {
    toast(`“${tag}” is hidden. Bring it back at the foot of this page.`);
    onClose();
  }

  return (
    <Dialog title={`Why “${tag}”?`} onClose={onClose}>
      <Loaded compact query={query}>
        {({ sense, uses, strength, factors, exhibits }) => (
          <>
            {sense && <p className="hint">Here it means: {sense.gloss}.</p>}
            <dl className={styles.sum}>
              <dt>Items tagged</dt>
              <dd>{uses.toLocaleString("en")}</dd>
              {FACTORS.map(([factor, label]) => [
                <dt key={label}>{label}</dt>,
                <dd key={factor}>× {factors[factor].toFixed(2)}</dd>,
              ])}
              <dt>Strength</dt>
              <dd>{strength.toLocaleString("en", { maximumFractionDigits: 1 })}</dd>
            </dl>
            <div className="row wrap">
              <LinkButton small to={tagUrl(tag)}>
                Open the tag's page
              </LinkButton>
              {isMe && (
                <Button
                  small
                  icon={EyeOff}
                  isPending={hide.isPending}
                  onPress={() =>
                    hide.mutate({ name: tag, isHidden: true }, { onSuccess: onHidden })
                  }
                >
                  Hide from my profile
                </Button>
              )}
            </div>
            <h3>
              {uses > exhibits.length ? `The ${exhibits.length} that count most` : "The items"}
            </h3>
            <ul aria-label="Evidence" className={`stack tight ${styles.exhibits}`}>
              {exhibits.map((exhibit) => (
                <Exhibit key={exhibit.resource.id} tag={tag} exhibit={exhibit} />
              ))}
            </ul>
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

function Exhibit({ tag, exhibit }: { tag: string; exhibit: Schemas["Exhibit"] }) {
  const { resource, position, confidence, other_people, strength } = exhibit;
  const facts = [
    `Tag no. ${position}`,
    CONFIDENCES[confidence - 1]?.toLowerCase(),
    other_people > 0 && `with ${count(other_people, "other")}`,
  ];
  return (
    <li>
      <Link to={`${tagUrl(tag)}&view=${resource.id}`} className="row">
        {resource.thumbnail_url && <Thumbnail resource={resource} />}
        <div className="grow">
          <p className="truncate">{nameOf(resource)}</p>
          <p className="hint">{facts.filter(Boolean).join(" · ")}</p>
        </div>
        <span className="hint">+{strength.toFixed(1)}</span>
      </Link>
    </li>
  );
}
