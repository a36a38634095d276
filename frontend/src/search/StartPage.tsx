import { Button } from "@/design/Button";
import { DocumentTitle } from "@/design/Page";
import { SearchField } from "@/design/SearchField";
import { useStartSearch } from "./queries";
import styles from "./StartPage.module.css";

const EXAMPLES = ["a dog outdoors", "mountains at dusk", "people laughing", "something red"];

const STEPS = {
  "Start anywhere": "Describe the picture, or open any photo and choose “More like this”.",
  "Steer it": "On a result that is close, say what yours has more or less of. Any word will do.",
  "Change your mind": "Each thing you said stays above the results, and can be taken back.",
};

export default function StartPage() {
  const start = useStartSearch();
  return (
    <div className={`stack ${styles.page}`}>
      <DocumentTitle>Search</DocumentTitle>
      <h1>
        Like this, but <em>more&nbsp;snowy.</em>
      </h1>
      <SearchField
        large
        isBusy={start.isPending}
        label="Describe the picture"
        placeholder="Describe the picture in your mind"
        onSubmit={(text) => start.mutate({ text })}
      />
      <div className="row wrap">
        {EXAMPLES.map((text) => (
          <button key={text} type="button" className="chip" onClick={() => start.mutate({ text })}>
            {text}
          </button>
        ))}
        <Button small variant="quiet" onPress={() => start.mutate({})}>
          Start without words
        </Button>
      </div>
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
