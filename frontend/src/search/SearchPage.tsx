import { useState } from "react";
import { VisuallyHidden } from "react-aria-components";
import { useIdParam } from "@/api/useIdParam";
import type { Paging } from "@/design/LoadMore";
import { DocumentTitle } from "@/design/Page";
import { Loaded } from "@/design/states";
import { PictureCatcher } from "./PictureStart";
import { type Search, useSearch } from "./queries";
import { Results } from "./results/Results";
import { Conflict } from "./rings/Conflict";
import { Dragging } from "./rings/Dragging";
import { RingsPanel } from "./rings/RingsPanel";
import { useStepFromUrl } from "./rounds";
import styles from "./SearchPage.module.css";
import { AskMe } from "./steering/AskMe";
import { SteeringProvider } from "./steering/context";
import { Found } from "./steering/Found";
import { PairPrompt } from "./steering/PairPrompt";
import { PicturePopover } from "./steering/PicturePopover";
import { titleOf } from "./subject";
import { Toolbar } from "./Toolbar";

export default function SearchPage() {
  const query = useSearch(useIdParam());
  return (
    <>
      <DocumentTitle>{query.data ? titleOf(query.data) : "Search"}</DocumentTitle>
      <PictureCatcher />
      <Loaded query={query}>
        {(search) => search && <OpenSearch key={search.id} search={search} paging={query} />}
      </Loaded>
    </>
  );
}

function OpenSearch({ search, paging }: { search: Search; paging: Paging }) {
  useStepFromUrl(search, paging.isFetching);
  const [isAsking, setAsking] = useState(false);

  return (
    <SteeringProvider search={search}>
      <VisuallyHidden>
        <h1>{titleOf(search)}</h1>
      </VisuallyHidden>
      <Dragging>
        <div className={styles.page}>
          <div className={styles.main}>
            <Toolbar isAsking={isAsking} onAskingChange={setAsking} />
            <div className={`stack tight ${styles.cards}`}>
              <Found />
              <Conflict />
              {isAsking && <AskMe onClose={() => setAsking(false)} />}
            </div>
            <Results paging={paging} />
          </div>
          <RingsPanel />
        </div>
      </Dragging>
      <PicturePopover />
      <PairPrompt />
    </SteeringProvider>
  );
}
