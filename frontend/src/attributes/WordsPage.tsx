import { Plus, WholeWord } from "lucide-react";
import { useNavigate } from "react-router";
import { Avatar } from "@/design/Avatar";
import { Button } from "@/design/Button";
import { Form } from "@/design/Form";
import { LinkRow } from "@/design/LinkRow";
import { LoadMore } from "@/design/LoadMore";
import { Card, Page } from "@/design/Page";
import { EmptyState, ErrorNotice, Loaded } from "@/design/states";
import { TextField } from "@/design/TextField";
import { LoadedWithModel } from "./LoadedWithModel";
import { useAddWord, useStarters, useWords } from "./queries";
import { describeWord, type Word, wordUrl } from "./word";
import styles from "./words.module.css";

export default function WordsPage() {
  const query = useWords();
  return (
    <Page title="Words" lead="Teach Morelike what you mean, and every search of yours follows.">
      <Card title="Add a word">
        <NewWordForm />
        <Starters />
      </Card>
      <Loaded query={query}>
        {(words) =>
          words.length > 0 ? (
            <>
              <WordList title="Your words" words={words.filter((word) => word.is_mine)} />
              <WordList title="Taught by others" words={words.filter((word) => !word.is_mine)} />
            </>
          ) : (
            <EmptyState icon={WholeWord} title="What does “cosy” mean to you?">
              Add any word that a photo can have more or less of. It works in searches at once, and
              a few quick questions make it your own.
            </EmptyState>
          )
        }
      </Loaded>
      <LoadMore paging={query} />
    </Page>
  );
}

function NewWordForm() {
  const navigate = useNavigate();
  const add = useAddWord();
  return (
    <Form
      error={add.error}
      onSubmit={(field) =>
        add.mutate(
          // A blank would erase the opposite of a word that is listed already.
          { name: field("name"), opposite: field("opposite") || undefined },
          { onSuccess: (word) => navigate(wordUrl(word)) },
        )
      }
    >
      <div className={styles.newWord}>
        <TextField isRequired name="name" label="Word or phrase" placeholder="formal" />
        <TextField name="opposite" label="Opposite (optional)" placeholder="casual" />
        <Button type="submit" variant="primary" icon={Plus} isPending={add.isPending}>
          Add word
        </Button>
      </div>
    </Form>
  );
}

function Starters() {
  const add = useAddWord();
  return (
    <LoadedWithModel query={useStarters()}>
      {(starters) =>
        starters.length > 0 && (
          <div className="stack tight">
            <p className="hint">These suit the photos in your library:</p>
            <ul aria-label="Suggested words" className="row wrap">
              {starters.map(({ name }) => (
                <li key={name}>
                  <Button
                    small
                    icon={Plus}
                    aria-label={`Add ${name}`}
                    isPending={add.isPending && add.variables.name === name}
                    onPress={() => add.mutate({ name })}
                  >
                    {name}
                  </Button>
                </li>
              ))}
            </ul>
            {add.error && <ErrorNotice error={add.error} />}
          </div>
        )
      }
    </LoadedWithModel>
  );
}

function WordList({ title, words }: { title: string; words: Word[] }) {
  if (words.length === 0) return null;
  return (
    <Card title={title}>
      <ul aria-label={title}>
        {words.map((word) => (
          <LinkRow
            key={word.id}
            to={wordUrl(word)}
            picture={<Avatar name={word.name} />}
            title={word.name}
            detail={describeWord(word)}
          />
        ))}
      </ul>
    </Card>
  );
}
