import { useCallback, useState } from "react";

/** A ref for an element, and that element's width. */
export function useWidth() {
  // A first guess gives the grid its height at once, so that Back can restore the scroll position.
  const [width, setWidth] = useState(() => document.body.clientWidth);
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const measure = () => setWidth(element.clientWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}
