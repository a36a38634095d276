import type { Schemas } from "@/api/client";
import { Card } from "@/design/Page";
import { Spinner } from "@/design/Spinner";
import type { Resource } from "@/library/resource";
import { SearchForButton } from "@/library/SearchForButton";
import { LoadedWithModel } from "./LoadedWithModel";
import { PhotoLink } from "./PhotoLink";
import { useSpectra } from "./queries";
import styles from "./Spectra.module.css";
import type { Word } from "./word";

export function Spectra({ word }: { word: Word }) {
  const { name } = word;
  return (
    <Card title={`From least to most ${name}`}>
      <LoadedWithModel query={useSpectra(word.id)}>
        {(spectra) =>
          spectra.mine.length === 0 ? (
            <p className="soft">Once the library has photos, they line up here.</p>
          ) : (
            <>
              <Strip title="As the group sees it" photos={spectra.group} />
              <Strip title="As you see it" photos={spectra.mine} />
              <p className={`row hint ${styles.axis}`}>
                <span>{word.opposite || `Least ${name}`}</span>
                <span>{word.opposite ? name : `Most ${name}`}</span>
              </p>
              <div className={`row wrap ${styles.searches}`}>
                <SearchForButton field="is" value={name}>
                  Find what is {name}
                </SearchForButton>
                <SearchForButton field="is" value={name} negated>
                  Find what is not {name}
                </SearchForButton>
                <p role="status" className="row hint">
                  {spectra.updating && <Spinner />}
                  {spectra.updating && "Learning from your answers…"}
                </p>
              </div>
              <Differences word={word} spectra={spectra} />
            </>
          )
        }
      </LoadedWithModel>
    </Card>
  );
}

function Differences({ word, spectra }: { word: Word; spectra: Schemas["Spectra"] }) {
  const { less_to_me: less, more_to_me: more } = spectra;
  return (
    <div className={`stack tight ${styles.differences}`}>
      <h2>Where you differ</h2>
      {less.length + more.length > 0 ? (
        <div className={styles.sides}>
          <Strip title={`Less ${word.name} to you than to the group`} photos={less} />
          <Strip title={`More ${word.name} to you than to the group`} photos={more} />
        </div>
      ) : (
        <p className="soft">
          {word.label_count > 0
            ? "Nowhere so far: you and the group put the photos in much the same order."
            : "Nowhere yet. Answer a few questions to see whether you do."}
        </p>
      )}
    </div>
  );
}

function Strip({ title, photos }: { title: string; photos: Resource[] }) {
  if (photos.length === 0) return null;
  return (
    <div className="stack tight">
      <h3>{title}</h3>
      <ol aria-label={title} className={styles.strip}>
        {photos.map((photo) => (
          <li key={photo.id}>
            <PhotoLink photo={photo} />
          </li>
        ))}
      </ol>
    </div>
  );
}
