import { RotateCcw, Sparkles, Trash2 } from "lucide-react";
import { Button, IconButton } from "@/design/Button";
import { ConfirmDelete } from "@/design/ConfirmDelete";
import { Card } from "@/design/Page";
import { Loaded } from "@/design/states";
import { formatDay } from "@/design/wording";
import { PhotoLink } from "./PhotoLink";
import { useAnswers, useDeleteAnswer, useResetWord } from "./queries";
import type { Answer, Word } from "./word";
import styles from "./words.module.css";

const VERDICTS: Record<Answer["answer"], (word: string) => string> = {
  more: (word) => `The left is more ${word}`,
  less: (word) => `The right is more ${word}`,
  same: () => "About the same",
  yes: (word) => `This is ${word}`,
  no: (word) => `This is not ${word}`,
};

const ORIGINS: Record<Exclude<Answer["origin"], "explicit">, string> = {
  transitivity: "it follows from things you said in a search",
  contradiction: "in a search, you saw this differently from Morelike",
  found: "from the photo you picked with “Found it”",
};

export function Answers({ word }: { word: Word }) {
  const query = useAnswers(word.id);
  const reset = useResetWord(word.id);
  return (
    <Card title="Your answers">
      <Loaded compact query={query}>
        {(answers) =>
          answers.length === 0 ? (
            <p className="soft">
              None yet. What you answer above is listed here, with anything that Morelike works out
              from your searches.
            </p>
          ) : (
            <>
              <div className="row">
                <p className="soft grow">
                  {answers.some((answer) => answer.inferred)
                    ? "Newest first. Inferred answers count for less than those you gave."
                    : "Newest first. Delete any that you didn't mean."}
                </p>
                <ConfirmDelete
                  verb="Reset"
                  trigger={
                    <Button small icon={RotateCcw}>
                      Reset
                    </Button>
                  }
                  noun="word"
                  consequence="All your answers are deleted, and you go back to what the group means by it."
                  isPending={reset.isPending}
                  onConfirm={() => reset.mutate()}
                />
              </div>
              <ul aria-label="Your answers" className={styles.answers}>
                {answers.map((answer) => (
                  <AnswerItem key={answer.id} word={word} answer={answer} />
                ))}
              </ul>
            </>
          )
        }
      </Loaded>
      {query.hasNextPage && (
        <Button isPending={query.isFetchingNextPage} onPress={() => query.fetchNextPage()}>
          Show older answers
        </Button>
      )}
    </Card>
  );
}

function AnswerItem({ word, answer }: { word: Word; answer: Answer }) {
  const remove = useDeleteAnswer(word.id);
  const verdict = VERDICTS[answer.answer](word.name);
  return (
    <li className="row" data-answer={answer.answer}>
      <PhotoLink photo={answer.first} />
      {answer.second && <PhotoLink photo={answer.second} />}
      <div className="grow">
        <p>{verdict}</p>
        {answer.origin === "explicit" ? (
          <p className="hint">{formatDay(answer.created_at)}</p>
        ) : (
          <p className="hint">
            <strong className={styles.inferred}>
              <Sparkles />
              Inferred:
            </strong>{" "}
            {ORIGINS[answer.origin]}
          </p>
        )}
      </div>
      <ConfirmDelete
        trigger={<IconButton small icon={Trash2} label="Delete answer" />}
        noun="answer"
        consequence={`Morelike stops learning from “${verdict}”.`}
        isPending={remove.isPending || remove.isSuccess}
        onConfirm={() => remove.mutate(answer.id)}
      />
    </li>
  );
}
