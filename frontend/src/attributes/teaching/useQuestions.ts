import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, body, byId, type Schemas } from "@/api/client";
import { queryClient } from "@/api/queryClient";
import { countAnswers, deleteAnswer, refreshTeaching, untilModelIsReady } from "../queries";
import type { Answer } from "../word";

export type Question = Schemas["Question"];
export type Kind = "pair" | "single";

interface Answered {
  question: Question;
  saved: Promise<Answer>;
}

const MOST_AVOIDED = 200;
// The server may not have the latest answers yet, and would ask those questions again.
const ANSWERS_ON_THEIR_WAY = 2;
const ANSWERING = ["answering"];
const ANSWERING_PAUSE_MS = 400;

function photosOf(question: Question | null) {
  return [question?.first, question?.second].filter((photo) => photo != null);
}

const idsOf = (question: Question) => photosOf(question).map((photo) => photo.id);

async function fetchQuestion(id: number, kind: Kind, photos: number[]) {
  const avoid = photos.slice(-MOST_AVOIDED).join();
  const { question } = await body(
    api.GET("/api/v1/attributes/{id}/question/", {
      params: { path: { id }, query: { kind, avoid } },
    }),
  );
  for (const { preview_url } of photosOf(question)) {
    if (preview_url) new Image().src = preview_url;
  }
  return question;
}

let pause: number | undefined;

/** The rest of the page waits for a pause, so that it never holds up the next question. */
function refreshAtPause() {
  clearTimeout(pause);
  pause = window.setTimeout(() => {
    if (!queryClient.isMutating({ mutationKey: ANSWERING })) refreshTeaching();
  }, ANSWERING_PAUSE_MS);
}

/** A run of questions. The next is fetched, pictures and all, while the person looks at this one. */
export function useQuestions(id: number, kind: Kind) {
  const [question, setQuestion] = useState<Question | null>(null);
  const [request, setRequest] = useState({ turn: 0, inPlay: [] as number[] });
  const [skipped, setSkipped] = useState<number[]>([]);
  const [history, setHistory] = useState<Answered[]>([]);

  const inOrder = {
    mutationKey: ANSWERING,
    scope: { id: `word ${id}` },
    onSettled: refreshAtPause,
  };
  const save = useMutation({
    ...inOrder,
    mutationFn: (answer: Schemas["NewLabelRequest"]) =>
      body(api.POST("/api/v1/attributes/{id}/labels/", { ...byId(id), body: answer })),
  });
  const takeBack = useMutation({
    ...inOrder,
    mutationFn: async ({ saved }: Answered) => deleteAnswer(id, (await saved).id),
  });

  const isAhead = request.inPlay.length > 0;
  const upcoming = useQuery({
    queryKey: ["word-question", id, kind, request.turn],
    queryFn: () => fetchQuestion(id, kind, [...skipped, ...request.inPlay]),
    enabled: isAhead || !(save.isPending || takeBack.isPending),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    ...untilModelIsReady,
  });

  function requestAnother(inPlay: Question[] = []) {
    setRequest({ turn: request.turn + 1, inPlay: inPlay.flatMap(idsOf) });
  }

  function show(next: Question) {
    setQuestion(next);
    requestAnother([...history.slice(-ANSWERS_ON_THEIR_WAY).map((each) => each.question), next]);
  }

  if (!question && upcoming.data) show(upcoming.data);
  // A small library may have no question left but about the photos that were in play.
  if (!question && upcoming.data === null && isAhead) requestAnother();

  function forget(answered: Answered) {
    setHistory((all) => all.filter((each) => each !== answered));
  }

  function answer(answer: Answer["answer"]) {
    if (!question) return;
    const saved = save.mutateAsync({
      first: question.first.id,
      second: question.second?.id,
      answer,
    });
    const answered = { question, saved };
    saved.catch(() => forget(answered));
    setHistory([...history, answered]);
    countAnswers(id, 1);
    setQuestion(null);
  }

  function skip() {
    if (!question) return;
    setSkipped([...skipped, ...idsOf(question)]);
    setQuestion(null);
  }

  function askSkipped() {
    setSkipped([]);
    requestAnother();
  }

  function undo() {
    const last = history.at(-1);
    if (!last) return;
    takeBack.mutate(last);
    forget(last);
    countAnswers(id, -1);
    show(last.question);
  }

  return {
    question,
    upcoming,
    answer,
    skip,
    undo,
    canUndo: history.length > 0,
    hasSkipped: skipped.length > 0,
    askSkipped,
  };
}

export type Questions = ReturnType<typeof useQuestions>;
