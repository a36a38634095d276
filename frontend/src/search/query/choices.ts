import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, body, type Schemas } from "@/api/client";
import { useDebounced } from "@/design/useDebounced";

export interface Choice {
  value: string;
  label: string;
}

type Listed = Promise<{ data?: { results: { name: string }[] } }>;

const EVERY_ONE = { params: { query: { limit: 1000 } } };

export const plain = (value: string): Choice => ({ value, label: value });

/** The choices whose label holds the text, the closest first. */
export function holding(text: string, choices: Choice[]) {
  const found = choices.filter(({ label }) => label.toLowerCase().includes(text.toLowerCase()));
  return text ? found.toSorted((a, b) => a.label.length - b.label.length) : found;
}

async function namesIn(request: Listed) {
  const { results } = await body(request);
  return [...new Set(results.map(({ name }) => name))].map(plain);
}

/** Short lists come whole. Long ones are narrowed by the server, as the person types. */
const SOURCES = {
  words: { load: () => namesIn(api.GET("/api/v1/attributes/", EVERY_ONE)) },
  collections: { load: () => namesIn(api.GET("/api/v1/collections/", EVERY_ONE)) },
  people: {
    async load() {
      const { results } = await body(api.GET("/api/v1/people/", EVERY_ONE));
      return results.map(({ username, name }: Schemas["Person"]) => ({
        value: username,
        label: name,
      }));
    },
  },
  tags: {
    isLong: true,
    load: (q: string) => namesIn(api.GET("/api/v1/tags/", { params: { query: { q } } })),
  },
  places: {
    isLong: true,
    load: (q: string) => namesIn(api.GET("/api/v1/places/", { params: { query: { q } } })),
  },
};

export type Source = keyof typeof SOURCES;

export function useChoices(source: Source, typed: string) {
  const isLong = "isLong" in SOURCES[source];
  const q = useDebounced(isLong ? typed : "");
  return useQuery({
    queryKey: ["search-choices", source, q],
    queryFn: () => SOURCES[source].load(q),
    select: (choices) => (isLong ? choices : holding(typed, choices)),
    placeholderData: keepPreviousData,
  });
}
