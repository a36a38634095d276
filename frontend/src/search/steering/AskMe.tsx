import { ArrowDown, ArrowLeft, ArrowRight, X } from "lucide-react";
import { useEffect, useRef } from "react";
import { Button, IconButton } from "@/design/Button";
import { Loaded } from "@/design/states";
import { nameOf } from "@/library/resource";
import { useQuestion } from "../queries";
import { useIsRanking } from "../rounds";
import page from "../SearchPage.module.css";
import { useSteering } from "./context";
import styles from "./steering.module.css";

const ANSWERS = [
  { key: "ArrowLeft", icon: ArrowLeft, label: "Less", direction: "less" },
  { key: "ArrowDown", icon: ArrowDown, label: "Can’t say", direction: null },
  { key: "ArrowRight", icon: ArrowRight, label: "More", direction: "more" },
] as const;

export function AskMe({ onClose }: { onClose: () => void }) {
  const { search, actions } = useSteering();
  const query = useQuestion(search);
  // The last question stays in sight until the next one comes, but takes no second answer.
  const isWaiting = useIsRanking(search.id) || query.isPlaceholderData;
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.focus({ preventScroll: true }), []);

  function answer(direction: "more" | "less" | null) {
    const question = query.data?.question;
    if (!question || isWaiting) return;
    const about = { attribute: question.attribute, resource: question.resource.id };
    if (direction) actions.say({ ...about, direction, prompted: true });
    else actions.skip(about);
  }

  return (
    <section
      ref={card}
      tabIndex={-1}
      aria-label="Question"
      aria-busy={isWaiting || query.isPending}
      className={`${page.card} ${styles.ask}`}
      onKeyDownCapture={(event) => {
        if (event.key === "Escape") onClose();
        const chosen = ANSWERS.find(({ key }) => key === event.key);
        // Alt and an arrow is the browser's Back or Forward.
        if (!chosen || event.altKey || event.metaKey) return;
        event.preventDefault();
        if (!event.repeat) answer(chosen.direction);
      }}
    >
      <Loaded compact query={query}>
        {({ question }) =>
          question ? (
            <div className={styles.question}>
              <img src={question.resource.thumbnail_url ?? ""} alt={nameOf(question.resource)} />
              <div className="stack">
                <h2 aria-live="polite">
                  Is yours more or less <em>{question.attribute}</em> than this?
                </h2>
                <div className="row">
                  {ANSWERS.map(({ key, icon, label, direction }) => (
                    <Button
                      key={key}
                      icon={icon}
                      variant={direction ? "primary" : undefined}
                      aria-keyshortcuts={key}
                      onPress={() => answer(direction)}
                    >
                      {label}
                    </Button>
                  ))}
                </div>
                <p className={`hint ${styles.forKeyboards}`}>The arrow keys answer too.</p>
              </div>
            </div>
          ) : (
            <p className="soft">There is nothing useful left to ask about these results.</p>
          )
        }
      </Loaded>
      <IconButton small icon={X} label="Stop asking" onPress={onClose} />
    </section>
  );
}
