import { Check } from "lucide-react";
import { useState } from "react";
import { ListBox, ListBoxItem } from "react-aria-components";
import type { Schemas } from "@/api/client";
import { LinkButton } from "@/design/Button";
import { Dialog } from "@/design/Dialog";
import { Switch } from "@/design/Switch";
import { Loading } from "@/design/states";
import { tagUrl, useChooseSense } from "./queries";
import styles from "./tagging.module.css";

const NONE = { id: "none", word: "None of these", gloss: "Keep the tag, without a meaning." };

interface Props {
  resourceId: number;
  name: string;
  meaning?: Schemas["TagSense"];
}

export function SenseDialog({ resourceId, name, meaning }: Props) {
  const [everywhere, setEverywhere] = useState(false);
  const choose = useChooseSense(resourceId);
  const current = meaning?.sense?.id ?? NONE.id;

  return (
    <Dialog title={`What do you mean by “${name}”?`}>
      {(close) => (
        <>
          {!meaning && <Loading />}
          {meaning?.options.length === 0 && (
            <p className="soft">The dictionary lacks this word. It counts like any other tag.</p>
          )}
          {meaning && meaning.options.length > 0 && (
            <>
              <Switch
                label="Wherever I use this tag"
                hint={meaning.corrected ? "You chose its meaning here." : "Otherwise, only here."}
                isSelected={everywhere}
                onChange={setEverywhere}
              />
              <ListBox
                autoFocus="first"
                aria-label="Meanings"
                className={styles.meanings}
                items={[...meaning.options, NONE]}
                dependencies={[current]}
                onAction={(id) => {
                  choose.mutate({ name, everywhere, sense: id === NONE.id ? null : String(id) });
                  close();
                }}
              >
                {({ id, word, gloss }) => (
                  <ListBoxItem textValue={gloss} className="row">
                    <span className={`grow ${styles.word}`}>
                      {word.toLowerCase() !== name.toLowerCase() && <strong>{word}</strong>}
                      <span>{gloss}</span>
                    </span>
                    {id === current && <Check role="img" aria-label="Current" />}
                  </ListBoxItem>
                )}
              </ListBox>
            </>
          )}
          <div className="row end">
            <LinkButton small to={tagUrl(name)}>
              Open the tag's page
            </LinkButton>
          </div>
        </>
      )}
    </Dialog>
  );
}
