import { ArrowDown, ArrowUp, X } from "lucide-react";
import { Button } from "react-aria-components";
import { IconButton } from "@/design/Button";
import { Menu, MenuItem } from "@/design/Menu";
import { PanelSection } from "@/design/Page";
import { Segmented } from "@/design/Segmented";
import { Loaded } from "@/design/states";
import { CONFIDENCES, type Post, withConfidence, withTagMoved, withTyped } from "./post";
import { useMyPost } from "./queries";
import { TagInput } from "./TagInput";
import styles from "./tagging.module.css";

const LEVELS = CONFIDENCES.map((meaning, index) => {
  const label = String(index + 1);
  return { value: label, label, meaning };
});

export function MyTags({ resourceId }: { resourceId: number }) {
  const { query, save } = useMyPost(resourceId);
  return (
    <PanelSection title="Your tags">
      <Loaded compact query={query}>
        {(post) => (
          <>
            <TagInput onAdd={(typed) => save(withTyped(post, typed))} />
            {post.tags.length === 0 ? (
              <p className="hint">Start with what matters most: earlier tags count for more.</p>
            ) : (
              <>
                <TagList post={post} onChange={save} />
                <div className="stack tight">
                  <p className="row">
                    <span className="label grow">How sure are you?</span>
                    <span className="hint">{CONFIDENCES[post.confidence - 1]}</span>
                  </p>
                  <Segmented
                    label="How sure are you?"
                    options={LEVELS}
                    value={String(post.confidence)}
                    onChange={(level) => save(withConfidence(post, Number(level)))}
                  />
                </div>
              </>
            )}
          </>
        )}
      </Loaded>
    </PanelSection>
  );
}

function TagList({ post, onChange }: { post: Post; onChange: (post: Post) => void }) {
  const { tags } = post;
  return (
    <ol className={styles.mine}>
      {tags.map(({ name, confidence }, index) => (
        <li key={name}>
          <span className="grow">{name}</span>
          <ConfidenceMenu
            name={name}
            confidence={confidence}
            onChange={(level) =>
              onChange({ ...post, tags: tags.with(index, { name, confidence: level }) })
            }
          />
          <IconButton
            small
            icon={ArrowUp}
            label={`Move ${name} up`}
            onPress={() => onChange(withTagMoved(post, index, index - 1))}
          />
          <IconButton
            small
            icon={ArrowDown}
            label={`Move ${name} down`}
            onPress={() => onChange(withTagMoved(post, index, index + 1))}
          />
          <IconButton
            small
            icon={X}
            label={`Remove ${name}`}
            onPress={() => onChange({ ...post, tags: tags.toSpliced(index, 1) })}
          />
        </li>
      ))}
    </ol>
  );
}

interface MenuProps {
  name: string;
  confidence: number;
  onChange: (confidence: number) => void;
}

function ConfidenceMenu({ name, confidence, onChange }: MenuProps) {
  return (
    <Menu
      selectionMode="single"
      selectedKeys={[String(confidence)]}
      onAction={(level) => onChange(Number(level))}
      trigger={
        <Button aria-label={`How sure of ${name}: ${confidence} of 5`} className={styles.signal}>
          {LEVELS.map(({ value }) => (
            <span key={value} data-lit={Number(value) <= confidence} />
          ))}
        </Button>
      }
    >
      {LEVELS.map(({ value, meaning }) => (
        <MenuItem key={value} id={value}>{`${value} · ${meaning}`}</MenuItem>
      ))}
    </Menu>
  );
}
