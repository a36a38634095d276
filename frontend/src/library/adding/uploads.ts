import pLimit from "p-limit";
import { useSyncExternalStore } from "react";
import type { Visibility } from "@/accounts/ShareSwitch";
import { ApiError, api, hasStatus, withFile } from "@/api/client";
import { refresh } from "@/api/queryClient";
import { patchResource, showArrivals } from "../queries";

/** Files that were added together. They live outside React, so that navigation leaves them be. */
export interface Batch {
  id: number;
  visibility: Visibility;
  total: number;
  added: number;
  alreadyThere: number;
  stopped: number;
  failures: { file: File; message: string; mayPass: boolean }[];
  /** Its photos that others can see, including any that were in the library and shared before. */
  sharedIds: number[];
  isStopping: boolean;
}

// Browsers open six connections to a host, and browsing needs the rest.
const limit = pLimit(3);
const listeners = new Set<() => void>();
const sending = new Map<number, Promise<unknown>>();
let batches: Batch[] = [];
let lastId = 0;

function publish(next: Batch[]) {
  batches = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

const find = (id: number) => batches.find((batch) => batch.id === id);

function change(id: number, changes: (batch: Batch) => Partial<Batch>) {
  publish(batches.map((batch) => (batch.id === id ? { ...batch, ...changes(batch) } : batch)));
}

export const useBatches = () => useSyncExternalStore(subscribe, () => batches);

export function doneCount({ added, alreadyThere, stopped, failures }: Batch) {
  return added + alreadyThere + stopped + failures.length;
}

export function upload(files: File[], visibility: Visibility) {
  const id = ++lastId;
  const counts = { total: files.length, added: 0, alreadyThere: 0, stopped: 0 };
  // Earlier batches that went well have nothing more to say.
  const open = batches.filter((batch) => doneCount(batch) < batch.total || batch.failures.length);
  publish([...open, { id, visibility, ...counts, failures: [], sharedIds: [], isStopping: false }]);
  for (const file of files) {
    void limit(() => {
      const request = send(id, file);
      sending.set(id, Promise.all([sending.get(id), request]).then(Boolean));
      return request;
    });
  }
}

async function send(id: number, file: File) {
  const batch = find(id);
  if (!batch || batch.isStopping) return change(id, ({ stopped }) => ({ stopped: stopped + 1 }));
  try {
    const { data, response } = await api.POST(
      "/api/v1/resources/",
      withFile(file, batch.visibility),
    );
    change(id, ({ added, alreadyThere, sharedIds }) => ({
      ...(response.status === 201 ? { added: added + 1 } : { alreadyThere: alreadyThere + 1 }),
      sharedIds: data?.visibility === "shared" ? [...new Set(sharedIds).add(data.id)] : sharedIds,
    }));
    showArrivals();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const { status, message: cause } = error;
    const message = cause.includes(file.name) ? cause : `${file.name}: ${cause}`;
    const mayPass = status === 0 || status >= 500;
    change(id, ({ failures }) => ({ failures: [...failures, { file, message, mayPass }] }));
  }
}

export function stop(id: number) {
  change(id, () => ({ isStopping: true }));
}

export function dismiss(id: number) {
  sending.delete(id);
  publish(batches.filter((batch) => batch.id !== id));
}

export function retry({ id, failures, visibility }: Batch) {
  dismiss(id);
  upload(
    failures.map(({ file }) => file),
    visibility,
  );
}

/** Takes the sharing back: from files still waiting, from those on their way and from the rest. */
export async function makePrivate(id: number) {
  change(id, () => ({ visibility: "private" }));
  await sending.get(id);
  try {
    for (const photo of find(id)?.sharedIds ?? []) {
      await patchResource(photo, { visibility: "private" }).catch((error) => {
        // A photo deleted meanwhile is as private as can be.
        if (!hasStatus(error, 404)) throw error;
      });
      change(id, ({ sharedIds }) => ({ sharedIds: sharedIds.filter((each) => each !== photo) }));
    }
  } finally {
    refresh("resources", "resource");
  }
}
