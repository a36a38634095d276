import { CircleHelp } from "lucide-react";
import { DialogTrigger } from "react-aria-components";
import { IconButton } from "@/design/Button";
import { Dialog } from "@/design/Dialog";
import styles from "./query.module.css";

const SECTIONS = {
  Combine: {
    "dog AND snow": "both",
    "cat OR dog": "either",
    "beach NOT people": "one without the other",
    "(cat OR dog) sofa": "brackets group",
    '"NOT FOR SALE"': "quotes keep words plain",
  },
  "Keep only": {
    "tag:garden": "with this tag",
    'place:"Old Mill"': "at this place",
    "by:me": "added by you, or a username",
    "date:2024-07": "a year, month or day",
    "date:2019..2021": "from one to the other",
    "before:2020": "earlier; also after:",
    "kind:link": "photos or links",
    "in:Holidays": "in this collection",
    "is:formal": "any word, as you mean it",
  },
  "Bring forward": {
    "colour:red": "much of this colour",
    'near:"Old Mill"': "close to a place",
    "near:48.85,2.35": "close to a position",
    "more:cosy": "any word; also less:",
    "like:42": "like the photo with this number",
  },
};

export function QueryHelp() {
  return (
    <DialogTrigger>
      <IconButton small icon={CircleHelp} label="How to search" />
      <Dialog title="How to search">
        <p className="soft">
          Plain words find what a photo shows, and titles, captions and tags. AND, OR and NOT count
          only in capitals.
        </p>
        {Object.entries(SECTIONS).map(([title, examples]) => (
          <section key={title} className="stack tight">
            <h3>{title}</h3>
            <dl className={styles.examples}>
              {Object.entries(examples).map(([example, meaning]) => (
                <div key={example}>
                  <dt>
                    <code>{example}</code>
                  </dt>
                  <dd className="soft">{meaning}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
        <p className="hint">
          A search holds up to 1,000 characters and 20 conditions, nested up to 10 deep.
        </p>
      </Dialog>
    </DialogTrigger>
  );
}
