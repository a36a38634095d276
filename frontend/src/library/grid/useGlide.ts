import { useLayoutEffect, useRef } from "react";
import type { Resource } from "../resource";
import type { Box } from "./justify";

const TIMING = { duration: 450, easing: "cubic-bezier(0.2, 0.8, 0.2, 1)" };

function arrival(to: Box, from?: Box): Keyframe {
  if (!from) return { opacity: 0 };
  return {
    translate: `${from.left - to.left}px ${from.top - to.top}px`,
    scale: `${from.width / to.width} ${from.height / to.height}`,
  };
}

/**
 * A ref for a list of tiles, which then move from their old boxes when the resources change.
 * CSS transitions cannot do this: they are lost when React reorders the elements.
 */
export function useGlide(resources: Resource[], boxes: Box[], isEnabled: boolean) {
  const list = useRef<HTMLUListElement>(null);
  const last = useRef({ resources, boxes });

  useLayoutEffect(() => {
    const before = last.current;
    last.current = { resources, boxes };
    if (!isEnabled || before.resources === resources) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;

    const origins = new Map(before.resources.map(({ id }, index) => [id, before.boxes[index]]));
    resources.forEach(({ id }, index) => {
      const [from, to] = [origins.get(id), boxes[index]];
      if (!to || (from?.left === to.left && from.top === to.top)) return;
      list.current?.children[index]?.animate([{ ...arrival(to, from), offset: 0 }], TIMING);
    });
  }, [resources, boxes, isEnabled]);

  return list;
}
