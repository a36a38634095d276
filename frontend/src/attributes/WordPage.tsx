import { lazy, Suspense } from "react";
import { useIdParam } from "@/api/useIdParam";
import type { Paging } from "@/design/LoadMore";
import { DocumentTitle, PageHeader } from "@/design/Page";
import { Loaded } from "@/design/states";
import { useViewing } from "@/library/viewer/viewing";
import { Answers } from "./Answers";
import { useWord } from "./queries";
import { Spectra } from "./Spectra";
import { Teacher } from "./teaching/Teacher";
import { WordActions } from "./WordActions";
import { describeWord } from "./word";
import styles from "./words.module.css";

const Viewer = lazy(() => import("@/library/viewer/Viewer"));

export default function WordPage() {
  const query = useWord(useIdParam());
  return (
    <>
      {!query.data && <DocumentTitle>Word</DocumentTitle>}
      <Loaded query={query}>
        {(word) => (
          <div key={word.id} className={styles.page}>
            <PageHeader title={word.name} lead={describeWord(word)}>
              <WordActions word={word} />
            </PageHeader>
            <div className={`stack ${styles.parts}`}>
              <Teacher word={word} />
              <Spectra word={word} />
              <Answers word={word} />
            </div>
          </div>
        )}
      </Loaded>
      <OnePhotoViewer />
    </>
  );
}

const NO_MORE_PAGES: Paging = {
  hasNextPage: false,
  isFetching: false,
  isFetchNextPageError: false,
  error: null,
  fetchNextPage: () => null,
};

function OnePhotoViewer() {
  const { viewedId } = useViewing();
  return (
    <Suspense>
      {viewedId && <Viewer id={viewedId} resources={[]} paging={NO_MORE_PAGES} />}
    </Suspense>
  );
}
