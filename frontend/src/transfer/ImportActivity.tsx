import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, body, type Schemas } from "@/api/client";
import { ActivityCard } from "@/design/ActivityCard";
import { count, tally } from "@/design/wording";
import { showArrivals } from "@/library/queries";

const DISMISSED_KEY = "morelike.importDismissed";
const NEWS_FOR_MS = 60 * 60 * 1000;

/** Follows the runs of `morelike import`, and keeps the latest one's report until it is read. */
export function ImportActivity() {
  const [dismissed, setDismissed] = useState(() => localStorage.getItem(DISMISSED_KEY));
  const { data: runs } = useQuery({
    queryKey: ["imports"],
    queryFn: async () => (await body(api.GET("/api/v1/imports/"))).results,
    refetchInterval: ({ state }) => (state.data?.some((run) => !run.finished) ? 1000 : 8000),
  });

  const added = runs?.reduce((sum, run) => sum + run.added, 0);
  const [seen, setSeen] = useState(added);
  useEffect(() => {
    if (seen !== undefined && added !== seen) showArrivals();
    setSeen(added);
  }, [added, seen]);

  function dismiss({ created_at }: Schemas["Import"]) {
    localStorage.setItem(DISMISSED_KEY, created_at);
    setDismissed(created_at);
  }

  const isNews = ({ created_at }: Schemas["Import"]) =>
    created_at !== dismissed && Date.now() - Date.parse(created_at) < NEWS_FOR_MS;

  return runs
    ?.filter((run, age) => !run.finished || (age === 0 && isNews(run)))
    .map((run) => <RunCard key={run.id} run={run} onDismiss={() => dismiss(run)} />);
}

function RunCard({ run, onDismiss }: { run: Schemas["Import"]; onDismiss: () => void }) {
  const { total, added, already_there, passed_over, failed, finished } = run;
  const done = added + already_there + passed_over + failed;
  return (
    <ActivityCard
      title={finished ? "Import finished" : `Importing ${count(total, "file")}`}
      summary={tally({ added, "already there": already_there, "passed over": passed_over, failed })}
      progress={finished ? undefined : { done, total }}
      problems={run.failures.map(({ filename, reason }) => `${filename}: ${reason}`)}
      onDismiss={finished ? onDismiss : undefined}
    />
  );
}
