import { Columns2, ToggleRight } from "lucide-react";
import { useState } from "react";
import { Button, LinkButton } from "@/design/Button";
import { ProgressBar } from "@/design/bars";
import { count } from "@/design/wording";
import { nameOf, type Resource } from "@/library/resource";
import { LoadedWithModel } from "../LoadedWithModel";
import type { Word } from "../word";
import { KeyButton } from "./KeyButton";
import styles from "./Teacher.module.css";
import { type Kind, type Questions, useQuestions } from "./useQuestions";

const CHOICES = {
  pair: [
    { answer: "more", label: "Left", shortcut: "ArrowLeft" },
    { answer: "same", label: "About the same", shortcut: "ArrowDown" },
    { answer: "less", label: "Right", shortcut: "ArrowRight" },
  ],
  single: [
    { answer: "yes", label: "Yes", shortcut: "Y" },
    { answer: "no", label: "No", shortcut: "N" },
  ],
} as const;

const ENOUGH_ANSWERS = 20;

export function Teacher({ word }: { word: Word }) {
  const [kind, setKind] = useState<Kind>("pair");
  const isPair = kind === "pair";
  return (
    <section aria-label="Questions" className={`stack ${styles.teacher}`}>
      <div className={`row wrap ${styles.ends}`}>
        <h2>{isPair ? `Which is more ${word.name}?` : `Is this ${word.name}?`}</h2>
        <Button
          small
          icon={isPair ? ToggleRight : Columns2}
          onPress={() => setKind(isPair ? "single" : "pair")}
        >
          {isPair ? "Ask me yes or no" : "Let me compare two"}
        </Button>
      </div>
      <Asking key={kind} word={word} kind={kind} />
    </section>
  );
}

function Asking({ word, kind }: { word: Word; kind: Kind }) {
  const questions = useQuestions(word.id, kind);
  const { data, failureReason } = questions.upcoming;
  // Not while the next question merely loads, or the buttons would blink and lose the focus.
  const isDisabled = !questions.question && (data === null || failureReason !== null);
  return (
    <>
      <Stage questions={questions} />
      <div className={`row ${styles.choices}`}>
        {CHOICES[kind].map(({ answer, label, shortcut }) => (
          <KeyButton
            key={answer}
            shortcut={shortcut}
            isDisabled={isDisabled}
            onPress={() => questions.answer(answer)}
          >
            {label}
          </KeyButton>
        ))}
      </div>
      <div className={`row ${styles.ends}`}>
        <KeyButton
          small
          variant="quiet"
          shortcut="U"
          isDisabled={!questions.canUndo}
          onPress={questions.undo}
        >
          Undo
        </KeyButton>
        <Progress answers={word.answer_count} />
        <KeyButton
          small
          variant="quiet"
          shortcut="S"
          isDisabled={isDisabled}
          onPress={questions.skip}
        >
          Skip
        </KeyButton>
      </div>
    </>
  );
}

function Stage({ questions }: { questions: Questions }) {
  const { question, upcoming, answer } = questions;
  if (!question) {
    return (
      <div className={styles.stage} data-waiting>
        <LoadedWithModel query={upcoming}>
          {() => <NothingToAsk questions={questions} />}
        </LoadedWithModel>
      </div>
    );
  }
  const { first, second } = question;
  return (
    <div className={styles.stage}>
      {second ? (
        <>
          <button type="button" onClick={() => answer("more")}>
            <Picture photo={first} />
          </button>
          <button type="button" onClick={() => answer("less")}>
            <Picture photo={second} />
          </button>
        </>
      ) : (
        <Picture photo={first} />
      )}
    </div>
  );
}

function Picture({ photo }: { photo: Resource }) {
  return (
    <img
      // A reused element would show the last question's photo until this one arrives.
      key={photo.id}
      src={photo.preview_url ?? undefined}
      alt={nameOf(photo)}
      draggable={false}
      style={{ backgroundImage: `url("${photo.thumbnail_url}")` }}
    />
  );
}

function NothingToAsk({ questions }: { questions: Questions }) {
  return (
    <>
      <h3>Nothing to ask for now</h3>
      {questions.hasSkipped ? (
        <Button onPress={questions.askSkipped}>Ask about the photos I skipped</Button>
      ) : (
        <>
          <p className="soft">More photos in the library will bring more questions.</p>
          <LinkButton to="/">Go to the library</LinkButton>
        </>
      )}
    </>
  );
}

function Progress({ answers }: { answers: number }) {
  return (
    <div className={`stack tight ${styles.progress}`}>
      <ProgressBar label="Answers" done={answers} total={ENOUGH_ANSWERS} />
      <p role="status" className="hint">
        {answers < ENOUGH_ANSWERS
          ? `${answers} of about ${ENOUGH_ANSWERS} answers`
          : `${count(answers, "answer")}. Stop whenever you like.`}
      </p>
    </div>
  );
}
