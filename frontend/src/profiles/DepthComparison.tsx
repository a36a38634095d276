import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import type { Schemas } from "@/api/client";
import { Card } from "@/design/Page";
import styles from "./profiles.module.css";
import { useInterests } from "./queries";
import { RANKINGS } from "./rankings";
import { useProfileView } from "./view";

const [STRONGEST, , MOST_USED] = RANKINGS;
const AXIS = { stroke: "var(--text-soft)", tickLine: false, axisLine: false, fontSize: 12 };

function meanDepth(interests: Schemas["Interest"][]) {
  const depths = interests.flatMap(({ depth }) => depth ?? []);
  return depths.length > 0 ? depths.reduce((sum, depth) => sum + depth) / depths.length : null;
}

/** The depth of each of the top interests, by the chosen ranking and by plain counting. */
export default function DepthComparison({ username }: { username: string }) {
  const { ranking, top } = useProfileView();
  const chosen = ranking === MOST_USED ? STRONGEST : ranking;
  const lines = [
    { ...chosen, colour: "var(--accent)", query: useInterests(username, chosen.value) },
    { ...MOST_USED, colour: "var(--text-soft)", query: useInterests(username, MOST_USED.value) },
  ].map(({ query, ...line }) => ({
    ...line,
    interests: query.data?.interests.slice(0, top) ?? [],
  }));
  const length = Math.max(...lines.map(({ interests }) => interests.length));
  const places = Array.from({ length }, (_, index) => ({ place: index + 1 }));
  if (lines.every(({ interests }) => meanDepth(interests) === null)) return null;

  return (
    <Card
      title="How exact the top interests are"
      lead="Higher is more exact. Words that the dictionary lacks are left out."
    >
      <ul aria-label="Averages" className={`row wrap ${styles.legend}`}>
        {lines.map(({ label, colour, interests }) => (
          <li key={label} className="row">
            <span style={{ background: colour }} />
            {label}: <strong>{meanDepth(interests)?.toFixed(1) ?? "–"}</strong> on average
          </li>
        ))}
      </ul>
      <LineChart responsive width="100%" height={220} data={places} title="Exactness by place">
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis dataKey="place" tickFormatter={(place) => `No. ${place}`} {...AXIS} />
        <YAxis width={24} allowDecimals={false} domain={["dataMin - 1", "dataMax + 1"]} {...AXIS} />
        <Tooltip
          content={({ label }) => (
            <div className={styles.tooltip}>
              {lines.map(({ label: name, colour, interests }) => {
                const interest = interests[Number(label) - 1];
                return (
                  <p key={name} style={{ color: colour }}>
                    {interest?.tag} {interest?.depth}
                  </p>
                );
              })}
            </div>
          )}
        />
        {lines.map(({ label, value, colour, interests }) => (
          <Line
            key={label}
            name={label}
            dataKey={({ place }) => interests[place - 1]?.depth}
            stroke={colour}
            strokeWidth={2}
            strokeDasharray={value === MOST_USED.value ? "4 4" : undefined}
            dot={{ fill: colour, strokeWidth: 0, r: 3.5 }}
            connectNulls
            isAnimationActive={false}
          />
        ))}
      </LineChart>
    </Card>
  );
}
