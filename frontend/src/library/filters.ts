import type { ResourceFilter } from "./queries";

export type LibraryFilter = Pick<ResourceFilter, "kind" | "visibility" | "owner" | "tag">;

/** The filter that a URL asks for. Values that the API would refuse are dropped. */
export function readFilter(params: URLSearchParams): LibraryFilter {
  const oneOf = <Value extends string>(name: string, values: Value[]) =>
    values.find((value) => value === params.get(name));
  return {
    kind: oneOf("kind", ["photo", "link"]),
    visibility: oneOf("visibility", ["private", "shared"]),
    owner: params.get("owner") || undefined,
    tag: params.get("tag") || undefined,
  };
}

export function libraryUrl(filter: LibraryFilter) {
  const params = new URLSearchParams(Object.entries(filter).filter(([, value]) => value));
  return params.size > 0 ? `/?${params}` : "/";
}
