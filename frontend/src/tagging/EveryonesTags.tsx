import { PanelSection } from "@/design/Page";
import { Loaded } from "@/design/states";
import { useEveryonesTags } from "./queries";
import { TagRanking } from "./TagRanking";

export function EveryonesTags({ resourceId }: { resourceId: number }) {
  const query = useEveryonesTags(resourceId);
  return (
    <PanelSection title="Everyone's tags">
      <Loaded compact query={query}>
        {(tags) =>
          tags.length === 0 ? (
            <p className="hint">Nobody has tagged this yet.</p>
          ) : (
            <TagRanking
              label="Tags by weight"
              tags={tags.map(({ name, weight, people }) => ({
                name,
                amount: weight,
                note: people.join(", "),
              }))}
            />
          )
        }
      </Loaded>
    </PanelSection>
  );
}
