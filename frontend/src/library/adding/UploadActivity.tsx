import { useMutation } from "@tanstack/react-query";
import { Lock } from "lucide-react";
import { useEffect } from "react";
import { ActivityCard } from "@/design/ActivityCard";
import { Button } from "@/design/Button";
import { count, tally } from "@/design/wording";
import { type Batch, dismiss, doneCount, makePrivate, retry, stop, useBatches } from "./uploads";

export function UploadActivity() {
  return useBatches().map((batch) => <BatchCard key={batch.id} batch={batch} />);
}

function BatchCard({ batch }: { batch: Batch }) {
  const { id, total, failures, sharedIds } = batch;
  const unshare = useMutation({ mutationFn: () => makePrivate(id) });
  const done = doneCount(batch);
  const isSending = done < total;
  const isBusy = isSending || unshare.isPending;
  const isSharing =
    unshare.isPending || sharedIds.length > 0 || (isSending && batch.visibility === "shared");
  const canRetry = !isBusy && failures.some((failure) => failure.mayPass);

  useEffect(() => {
    if (!isBusy) return;
    const askFirst = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [isBusy]);

  return (
    <ActivityCard
      title={isSending ? `Adding ${count(total, "photo")}` : "Upload finished"}
      summary={tally({
        added: batch.added,
        "already there": batch.alreadyThere,
        failed: failures.length,
        "not sent": batch.stopped,
      })}
      progress={isSending ? { done, total } : undefined}
      problems={failures.map((failure) => failure.message)}
      onDismiss={isBusy ? undefined : () => dismiss(id)}
    >
      {(isSharing || isSending || canRetry) && (
        <div className="row wrap">
          {isSharing && (
            <>
              <span className="hint grow">
                {sharedIds.length} {batch.visibility === "shared" ? "shared" : "still shared"}
              </span>
              <Button
                small
                icon={Lock}
                isPending={unshare.isPending}
                onPress={() => unshare.mutate()}
              >
                Make private
              </Button>
            </>
          )}
          {isSending && (
            <Button small isDisabled={batch.isStopping} onPress={() => stop(id)}>
              Stop
            </Button>
          )}
          {canRetry && (
            <Button small onPress={() => retry(batch)}>
              Try again
            </Button>
          )}
        </div>
      )}
    </ActivityCard>
  );
}
