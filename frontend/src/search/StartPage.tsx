import { Images } from "lucide-react";
import { Button } from "@/design/Button";
import { DocumentTitle } from "@/design/Page";
import { PictureButton, PictureCatcher } from "./PictureStart";
import { useStartSearch } from "./queries";
import { QueryHelp } from "./query/QueryHelp";
import { StartBox } from "./SearchBox";
import styles from "./StartPage.module.css";
import { SavedSearches } from "./saved/SavedSearches";

const EXAMPLES = ["a dog outdoors", "mountains at dusk", "people laughing", "something red"];

const STEPS = {
  "Start anywhere":
    "Describe it, paste or drop a picture here, or choose “More like this” on any photo.",
  "Steer it": "On a result that is close, say what yours has more or less of. Any word will do.",
  "No word for it?":
    "Drag results onto the rings, or let Morelike ask you. All of it can be undone.",
};

export default function StartPage() {
  const start = useStartSearch();
  return (
    <div className={`stack ${styles.page}`}>
      <DocumentTitle>Search</DocumentTitle>
      <PictureCatcher />
      <h1>
        Like this, but <em>more&nbsp;snowy.</em>
      </h1>
      <div className="row">
        <StartBox large label="Describe the picture" />
        <QueryHelp />
      </div>
      <div className="row wrap">
        {EXAMPLES.map((text) => (
          <button key={text} type="button" className="chip" onClick={() => start.mutate({ text })}>
            {text}
          </button>
        ))}
      </div>
      <div className={`row wrap ${styles.otherWays}`}>
        <PictureButton />
        <Button icon={Images} onPress={() => start.mutate({})}>
          Start without words
        </Button>
      </div>
      <SavedSearches />
      <ol className={styles.steps}>
        {Object.entries(STEPS).map(([title, text]) => (
          <li key={title}>
            <h2>{title}</h2>
            <p className="soft">{text}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}
