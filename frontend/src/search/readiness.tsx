import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { api, body, type Schemas } from "@/api/client";
import { refresh } from "@/api/queryClient";
import { ActivityCard } from "@/design/ActivityCard";
import { ProgressBar } from "@/design/bars";
import { count } from "@/design/wording";
import styles from "./readiness.module.css";

const NEWS = {
  downloading: "Downloading the search model",
  preparing: "Preparing the search model",
  unavailable: "The search model is out of reach, retrying",
};

const isCatchingUp = (status?: Schemas["Status"]) =>
  status !== undefined && (status.model.state !== "ready" || status.unindexed > 0);

function useStatus() {
  return useQuery({
    queryKey: ["status"],
    queryFn: () => body(api.GET("/api/v1/status/")),
    refetchInterval: ({ state }) => (isCatchingUp(state.data) ? 1500 : 20_000),
  }).data;
}

export function ModelBanner() {
  const model = useStatus()?.model;
  if (!model || model.state === "ready") return null;
  const { state, detail, done, total } = model;
  return (
    <div className={styles.banner}>
      <p role="status">
        <strong>{NEWS[state]}.</strong> {state === "unavailable" && detail} You can add and tag
        photos meanwhile.
      </p>
      {state === "downloading" && total > 0 && (
        <div className={styles.progress}>
          <ProgressBar label={NEWS[state]} done={done} total={total} />
          {Math.floor((100 * done) / total)}%
        </div>
      )}
    </div>
  );
}

export function IndexingActivity() {
  const status = useStatus();
  const isBehind = isCatchingUp(status);
  // What was ranked while catching up left some photos out.
  useEffect(() => {
    if (isBehind) return () => refresh("search", "place-suggestions");
  }, [isBehind]);

  if (!isBehind || status?.model.state !== "ready") return null;
  return <ActivityCard title={`Making ${count(status.unindexed, "photo")} searchable…`} />;
}
