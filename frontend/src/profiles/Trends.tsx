import { Link } from "react-router";
import { Area, AreaChart, YAxis } from "recharts";
import type { Schemas } from "@/api/client";
import { Card } from "@/design/Page";
import { Loaded } from "@/design/states";
import styles from "./profiles.module.css";
import { useTrends } from "./queries";
import { useProfileView } from "./view";

const formatStart = (day: string) =>
  new Date(day).toLocaleDateString(undefined, { month: "short", year: "numeric", timeZone: "UTC" });

export default function Trends({ username }: { username: string }) {
  const query = useTrends(username);
  return (
    <Card title="Over time">
      <Loaded compact query={query}>
        {({ rising, fading }) => {
          const days = [...rising, ...fading].flatMap(({ shares }) => Object.keys(shares));
          const periods = [...new Set(days)].sort();
          if (periods.length === 0) {
            return <p className="hint">Nothing is clearly rising or fading so far.</p>;
          }
          const span = new Set([periods[0], periods.at(-1)].map((day) => formatStart(day ?? "")));
          return (
            <>
              <p className="hint">
                The share of tagged items that got each tag, {[...span].join(" to ")}.
              </p>
              <div className={styles.trends}>
                <Courses title="Rising" courses={rising} periods={periods} />
                <Courses title="Fading" courses={fading} periods={periods} />
              </div>
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

interface Props {
  title: "Rising" | "Fading";
  courses: Schemas["Course"][];
  periods: string[];
}

function Courses({ title, courses, periods }: Props) {
  const { linkToEvidence } = useProfileView();
  const colour = title === "Rising" ? "var(--accent)" : "var(--text-soft)";
  return (
    <div className="stack tight">
      <h3>{title}</h3>
      {courses.length === 0 && <p className="hint">Nothing at the moment.</p>}
      <ul aria-label={title} className="stack tight">
        {courses.map(({ tag, shares }) => (
          <li key={tag}>
            <Link {...linkToEvidence(tag)} className="row">
              <span className="grow truncate">{tag}</span>
              <AreaChart
                aria-hidden
                accessibilityLayer={false}
                width={130}
                height={32}
                margin={{ top: 2, bottom: 2 }}
                data={periods.map((day) => ({ share: shares[day] ?? 0 }))}
              >
                <YAxis hide domain={[0, "dataMax"]} />
                <Area
                  dataKey="share"
                  type="monotone"
                  stroke={colour}
                  fill={colour}
                  fillOpacity={0.15}
                  activeDot={false}
                  isAnimationActive={false}
                />
              </AreaChart>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
