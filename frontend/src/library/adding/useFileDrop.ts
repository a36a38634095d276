import { fromEvent } from "file-selector";
import { useEffect, useState } from "react";
import { toast } from "@/design/toasts";

/**
 * Takes files and folders dropped anywhere on the page. Returns whether some hover over it.
 * With `exclusive`, no other user of this hook hears of them.
 */
export function useFileDrop(onFiles: (files: File[]) => void, { exclusive = false } = {}) {
  // Entering a child comes before leaving its parent, so the two are counted.
  const [depth, setDepth] = useState(0);

  useEffect(() => {
    const subscription = new AbortController();
    let isFromThisPage = false;

    function on(
      type: "dragenter" | "dragleave" | "dragover" | "drop",
      act?: (event: DragEvent) => void,
    ) {
      const listener = (event: DragEvent) => {
        if (isFromThisPage || !event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        if (exclusive) event.stopPropagation();
        act?.(event);
      };
      addEventListener(type, listener, { capture: exclusive, signal: subscription.signal });
    }

    // A picture dragged within the page also counts as a file.
    for (const type of ["dragstart", "dragend"]) {
      const track = () => {
        isFromThisPage = type === "dragstart";
      };
      addEventListener(type, track, { signal: subscription.signal });
    }
    on("dragenter", () => setDepth((entered) => entered + 1));
    on("dragleave", () => setDepth((entered) => Math.max(entered - 1, 0)));
    on("dragover");
    on("drop", (event) => {
      setDepth(0);
      fromEvent(event).then(
        (items) => onFiles(items.filter((item) => item instanceof File)),
        () => toast("The browser could not read what was dropped. Try the Add button."),
      );
    });
    return () => subscription.abort();
  }, [onFiles, exclusive]);

  return depth > 0;
}
