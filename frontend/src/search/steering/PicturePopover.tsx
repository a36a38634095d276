import { useMemo } from "react";
import { Dialog, Popover } from "react-aria-components";
import overlays from "@/design/overlays.module.css";
import type { Resource } from "@/library/resource";
import { Thumbnail } from "@/library/Thumbnail";
import { Chooser } from "../query/Chooser";
import { useSteering } from "./context";
import { PictureMenu } from "./PictureMenu";
import { Reasons } from "./Reasons";

const LABELS = { more: "More of what?", less: "Less of what?", why: "Why here?" };
const USED_WORDS_OFFERED = 3;

/** Whatever is open beside a result, or beside a picture on the rings. */
export function PicturePopover() {
  const { opened, open } = useSteering();
  const anchor = useMemo(() => ({ current: opened?.anchor ?? null }), [opened]);
  if (!opened) return null;
  const { view, resource } = opened;

  return (
    <Popover
      isOpen
      triggerRef={anchor}
      placement="bottom start"
      className={overlays.popover}
      onOpenChange={() => open(null)}
    >
      {view === "menu" ? (
        <PictureMenu opened={opened} />
      ) : (
        <Dialog aria-label={LABELS[view]} className={`stack ${overlays.bubble}`}>
          <div className="row">
            <h2 className="grow">{view === "why" ? LABELS.why : `Like this, but ${view}…`}</h2>
            <Thumbnail resource={resource} />
          </div>
          {view === "why" ? (
            <Reasons resource={resource} />
          ) : (
            <StatementWords resource={resource} direction={view} />
          )}
        </Dialog>
      )}
    </Popover>
  );
}

function StatementWords(props: { resource: Resource; direction: "more" | "less" }) {
  const { search, actions, tellingWords, open } = useSteering();
  const used = search.statements.slice(-USED_WORDS_OFFERED).map(({ attribute }) => attribute);
  return (
    <Chooser
      label="Word"
      source="words"
      suggestions={[...new Set([...used.toReversed(), ...tellingWords])]}
      onChoose={(attribute) => {
        open(null);
        actions.say({ attribute, direction: props.direction, resource: props.resource.id });
      }}
    />
  );
}
