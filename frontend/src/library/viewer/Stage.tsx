import { ChevronLeft, ChevronRight, ExternalLink } from "lucide-react";
import { useEffect, useMemo, useRef } from "react";
import Lightbox, { type ControllerRef, type Slide } from "yet-another-react-lightbox";
import Inline from "yet-another-react-lightbox/plugins/inline";
import Zoom from "yet-another-react-lightbox/plugins/zoom";
import "yet-another-react-lightbox/styles.css";
import { LinkButton } from "@/design/Button";
import { LinkFace } from "../LinkFace";
import { nameOf, type Resource } from "../resource";
import styles from "./Viewer.module.css";

declare module "yet-another-react-lightbox" {
  interface SlideTypes {
    link: { type: "link"; link: Resource };
  }
}

interface Props {
  resources: Resource[];
  index: number;
  onStep: (id: number) => void;
}

const USES_ARROWS =
  "input:not([type=checkbox]), textarea, [role=menu], [role=listbox], [role=alertdialog]";

/** An empty tag field has no use for the arrows, so one can tag photo after photo. */
const isIdle = (target: Element) => target.matches("[data-steps-when-empty] :placeholder-shown");

function toSlide(resource: Resource): Slide {
  const { preview_url: src, width, height } = resource;
  if (!src || !width || !height) return { type: "link", link: resource };
  return { src, width, height, alt: nameOf(resource) };
}

export function Stage({ resources, index, onStep }: Props) {
  const slides = useMemo(() => resources.map(toSlide), [resources]);
  const controller = useRef<ControllerRef>(null);
  const stage = useRef<HTMLDivElement>(null);

  // The lightbox hears arrows only while it has the focus, which is often in the details.
  useEffect(() => {
    function step({ key, target, altKey, metaKey }: KeyboardEvent) {
      if (altKey || metaKey || !(target instanceof Element)) return;
      if (stage.current?.contains(target) || (target.closest(USES_ARROWS) && !isIdle(target)))
        return;
      if (stage.current?.closest("[inert]")) return;
      if (key === "ArrowLeft") controller.current?.prev();
      if (key === "ArrowRight") controller.current?.next();
    }
    document.addEventListener("keydown", step, { capture: true });
    return () => document.removeEventListener("keydown", step, { capture: true });
  }, []);

  return (
    <div ref={stage} className={styles.stage}>
      <Lightbox
        plugins={[Inline, Zoom]}
        slides={slides}
        index={index}
        carousel={{ finite: true, preload: 1, padding: 0 }}
        animation={{ swipe: 250, navigation: 0 }}
        controller={{ ref: controller, touchAction: "none", closeOnEscape: false }}
        zoom={{ maxZoomPixelRatio: 2 }}
        on={{
          view({ index: reached }) {
            const resource = resources[reached];
            if (resource && reached !== index) onStep(resource.id);
          },
        }}
        render={{
          slide: ({ slide }) =>
            slide.type === "link" ? <LinkSlide link={slide.link} /> : undefined,
          buttonZoom: () => null,
          iconPrev: () => <ChevronLeft />,
          iconNext: () => <ChevronRight />,
        }}
        styles={{ button: { fontSize: "1.75rem" } }}
      />
    </div>
  );
}

function LinkSlide({ link }: { link: Resource }) {
  return (
    <div className={styles.link}>
      <div>
        <LinkFace link={link} />
      </div>
      <LinkButton
        variant="primary"
        icon={ExternalLink}
        to={link.url}
        target="_blank"
        rel="noreferrer"
      >
        Open link
      </LinkButton>
    </div>
  );
}
