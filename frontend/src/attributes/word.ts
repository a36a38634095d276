import type { Schemas } from "@/api/client";
import { count } from "@/design/wording";

export type Word = Schemas["Attribute"];
export type Answer = Schemas["Label"];

export function wordUrl({ id }: Word) {
  return `/words/${id}`;
}

export function describeWord({ opposite, answer_count, teachers }: Word) {
  return [
    opposite && `The opposite of ${opposite}`,
    answer_count > 0 ? `${count(answer_count, "answer")} of yours` : "No answers of yours yet",
    teachers > 0 && `Taught by ${count(teachers, "member")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
