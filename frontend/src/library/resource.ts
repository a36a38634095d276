import type { Schemas } from "@/api/client";

export type Resource = Schemas["Resource"];

/** Something to call a resource by, although most have no title. */
export function nameOf({ title, filename, url }: Resource) {
  return title || filename || url.replace(/^https?:\/\/(www\.)?|\/$/gi, "");
}

export function siteOf({ url }: Resource) {
  return url.replace(/^https?:\/\/([^/?#]*@)?(www\.)?|[/?#].*/gi, "");
}
