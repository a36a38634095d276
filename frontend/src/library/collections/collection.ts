import type { Schemas } from "@/api/client";

export type Collection = Schemas["Collection"];

export function collectionUrl({ id }: Collection) {
  return `/collections/${id}`;
}

export function describeCollection({ visibility, owner }: Collection) {
  return visibility === "shared" ? `Shared by ${owner}` : "Private";
}
