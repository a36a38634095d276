import { ImageUp, ScanSearch } from "lucide-react";
import { useCallback, useEffect } from "react";
import { FileTrigger } from "react-aria-components";
import { Button } from "@/design/Button";
import { Spinner } from "@/design/Spinner";
import { toast } from "@/design/toasts";
import adding from "@/library/adding/adding.module.css";
import { useFileDrop } from "@/library/adding/useFileDrop";
import { useStartSearch } from "./queries";

/** While it is on the page, a dropped or pasted picture starts a search and is not uploaded. */
export function PictureCatcher() {
  const { mutate: start, isPending } = useStartSearch();
  const startFromFirst = useCallback(
    ([file]: File[]) => (file ? start(file) : toast("There is no picture in that.")),
    [start],
  );
  const isHovering = useFileDrop(startFromFirst, { exclusive: true });

  useEffect(() => {
    function paste(event: ClipboardEvent) {
      const file = event.clipboardData?.files[0];
      // Word processors copy a picture of the text along with the text.
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
      if (!file || (isTyping && event.clipboardData.types.includes("text/plain"))) return;
      event.preventDefault();
      start(file);
    }
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, [start]);

  if (!isHovering && !isPending) return null;
  return (
    <div role="status" className={adding.dropZone}>
      {isPending ? <Spinner /> : <ScanSearch />}
      <h2>{isPending ? "Looking for more like it" : "Drop a picture to find more like it"}</h2>
      <p className="soft">It is not added to the library.</p>
    </div>
  );
}

export function PictureButton() {
  const start = useStartSearch();
  return (
    <FileTrigger
      acceptedFileTypes={["image/*", ".heic", ".heif"]}
      onSelect={(files) => files?.[0] && start.mutate(files[0])}
    >
      <Button icon={ImageUp} isPending={start.isPending}>
        Start from a picture
      </Button>
    </FileTrigger>
  );
}
