import createClient from "openapi-fetch";
import type { components, paths } from "./schema";

export type Schemas = components["schemas"];

export const SIGN_IN_URL = "/accounts/login/";

/** A failed request, with a message fit to show. The status is 0 if no reply came. */
export class ApiError extends Error {
  readonly status: number;
  /** Where the mistake is, if the request held a query. */
  readonly spot?: Schemas["Spot"];

  constructor(message: string, status: number, spot?: Schemas["Spot"]) {
    super(message);
    this.status = status;
    this.spot = spot;
  }
}

export function hasStatus(error: unknown, status: number) {
  return error instanceof ApiError && error.status === status;
}

async function refusalIn(response: Response) {
  // A proxy in front of the server answers in HTML.
  const body: Partial<Schemas["QueryMistake"]> | null = await response.json().catch(() => null);
  const message = body?.detail ?? `The server could not do that (error ${response.status}).`;
  return new ApiError(message, response.status, body?.spot);
}

export const api = createClient<paths>();

api.use({
  onRequest({ request }) {
    const [, token] = /(?:^|; )csrftoken=([^;]+)/.exec(document.cookie) ?? [];
    if (token) request.headers.set("X-CSRFToken", token);
  },
  async onResponse({ response }) {
    if (response.ok) return;
    if (response.status === 401) {
      const next = new URLSearchParams({ next: location.pathname + location.search });
      location.assign(`${SIGN_IN_URL}?${next}`);
    }
    throw await refusalIn(response);
  },
  onError: () => new ApiError("The server cannot be reached. Check your connection.", 0),
});

/** The body of a reply. There always is one, because failures are thrown above. */
export async function body<Data>(request: Promise<{ data?: Data }>) {
  return (await request).data as Data;
}

/** Request options that send a file. The generated types call a file a string. */
export function withFile(file: File, visibility?: Schemas["Visibility"]) {
  const form = new FormData();
  form.set("file", file, file.name);
  if (visibility) form.set("visibility", visibility);
  return { body: { file: file.name, visibility }, bodySerializer: () => form };
}

export function byId(id: number) {
  return { params: { path: { id } } };
}
