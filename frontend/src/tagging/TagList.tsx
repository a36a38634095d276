import { ArrowDown, ArrowUp, X } from "lucide-react";
import { Button, DialogTrigger } from "react-aria-components";
import { IconButton } from "@/design/Button";
import { HowSureOfTag } from "./HowSure";
import { type Post, withoutTag, withTagConfidence, withTagMoved } from "./post";
import { useSenses } from "./queries";
import { SenseDialog } from "./SenseDialog";
import styles from "./tagging.module.css";

interface Props {
  resourceId: number;
  post: Post;
  onEdit: (change: (post: Post) => Post) => void;
}

export function TagList({ resourceId, post, onEdit }: Props) {
  const senses = useSenses(resourceId).data?.tags;
  return (
    <ol className={styles.mine}>
      {post.tags.map(({ name, confidence }, index) => {
        const meaning = senses?.find((each) => each.name === name);
        return (
          <li key={name} data-position={index}>
            <DialogTrigger>
              <Button className={`grow ${styles.word}`}>
                <strong dir="auto">{name}</strong>
                {meaning?.sense && <span className="hint">{meaning.sense.gloss}</span>}
              </Button>
              <SenseDialog resourceId={resourceId} name={name} meaning={meaning} />
            </DialogTrigger>
            <HowSureOfTag
              name={name}
              confidence={confidence}
              onChange={(level) => onEdit((latest) => withTagConfidence(latest, index, level))}
            />
            <IconButton
              small
              icon={ArrowUp}
              label={`Move ${name} up`}
              onPress={() => onEdit((latest) => withTagMoved(latest, index, index - 1))}
            />
            <IconButton
              small
              icon={ArrowDown}
              label={`Move ${name} down`}
              onPress={() => onEdit((latest) => withTagMoved(latest, index, index + 1))}
            />
            <IconButton
              small
              icon={X}
              label={`Remove ${name}`}
              onPress={() => onEdit((latest) => withoutTag(latest, index))}
            />
          </li>
        );
      })}
    </ol>
  );
}
