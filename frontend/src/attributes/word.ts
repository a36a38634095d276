import type { Schemas } from "@/api/client";
import { count } from "@/design/wording";

export type Word = Schemas["Attribute"];
export type Answer = Schemas["Label"];

export function wordUrl({ id }: Word) {
  return `/words/${id}`;
}

/** Whether the word is listed only because other people have taught it. */
export function isOnlyOthers({ label_count, opposite, teachers }: Word) {
  return teachers > 0 && label_count === 0 && !opposite;
}

export function describeWord({ opposite, label_count, teachers }: Word) {
  return [
    opposite && `The opposite of ${opposite}`,
    label_count > 0 ? `${count(label_count, "answer")} of yours` : "No answers of yours yet",
    teachers > 0 && `Taught by ${count(teachers, "member")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
