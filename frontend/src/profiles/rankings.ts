export const RANKINGS = [
  {
    value: "strength",
    label: "Strongest",
    meaning:
      "Exact words that are used often, lately, early in the list and with confidence come first.",
  },
  {
    value: "classic",
    label: "Classic",
    meaning: "Each use counts by the weight that everyone together gave the tag there.",
  },
  { value: "popularity", label: "Most used", meaning: "Simply how many times each tag was used." },
] as const;

export type Ranking = (typeof RANKINGS)[number];
export type Rank = Ranking["value"];
