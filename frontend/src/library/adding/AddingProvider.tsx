import { ImagePlus } from "lucide-react";
import { createContext, type ReactNode, use, useCallback, useMemo, useState } from "react";
import { toast } from "@/design/toasts";
import styles from "./adding.module.css";
import { SaveLinkDialog } from "./SaveLinkDialog";
import { UploadDialog } from "./UploadDialog";
import { useFileDrop } from "./useFileDrop";

interface Adding {
  pickPhotos: () => void;
  pickFolder: () => void;
  saveLink: () => void;
}

const AddingContext = createContext<Adding | null>(null);

export function useAdding() {
  const adding = use(AddingContext);
  if (!adding) throw new Error("useAdding is for components inside the shell.");
  return adding;
}

type PickerOptions = Partial<Pick<HTMLInputElement, "accept" | "multiple" | "webkitdirectory">>;

function pick(options: PickerOptions, onFiles: (files: File[]) => void) {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  input.addEventListener("change", () => onFiles([...(input.files ?? [])]));
  input.click();
}

/** Every way of adding to the library, on every page. Files wait here until they are confirmed. */
export function AddingProvider({ children }: { children: ReactNode }) {
  const [waiting, setWaiting] = useState<File[]>([]);
  const [isSavingLink, setSavingLink] = useState(false);

  const offer = useCallback((files: File[]) => {
    // Folders are strewn with hidden files that nobody means to add.
    const meant = files.filter((file) => !file.name.startsWith("."));
    if (meant.length === 0) toast("There are no files to add in that.");
    setWaiting((earlier) => [...earlier, ...meant]);
  }, []);
  const isHovering = useFileDrop(offer);

  const adding = useMemo(
    () => ({
      pickPhotos: () => pick({ multiple: true, accept: "image/*,.heic,.heif" }, offer),
      pickFolder: () => pick({ webkitdirectory: true }, offer),
      saveLink: () => setSavingLink(true),
    }),
    [offer],
  );

  return (
    <AddingContext value={adding}>
      {children}
      {waiting.length > 0 && <UploadDialog files={waiting} onClose={() => setWaiting([])} />}
      {isSavingLink && <SaveLinkDialog onClose={() => setSavingLink(false)} />}
      {isHovering && (
        <div className={styles.dropZone}>
          <ImagePlus />
          <h2>Drop photos or folders</h2>
          <p className="soft">You choose who sees them next.</p>
        </div>
      )}
    </AddingContext>
  );
}
