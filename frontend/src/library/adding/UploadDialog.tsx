import { FileImage } from "lucide-react";
import { useCallback, useState } from "react";
import { useMe } from "@/accounts/queries";
import { ShareSwitch } from "@/accounts/ShareSwitch";
import { Button } from "@/design/Button";
import { Dialog, DialogActions } from "@/design/Dialog";
import { count } from "@/design/wording";
import styles from "./adding.module.css";
import { upload } from "./uploads";

const PREVIEWS = 4;

export function UploadDialog({ files, onClose }: { files: File[]; onClose: () => void }) {
  // Never remembered from the last upload, so that sharing one batch cannot share the next.
  const [visibility, setVisibility] = useState(useMe().default_visibility);

  function confirm() {
    upload(files, visibility);
    onClose();
  }

  return (
    <Dialog title={`Add ${count(files.length, "photo")}`} onClose={onClose}>
      <ul className={styles.previews}>
        {files.slice(0, PREVIEWS).map((file, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: names repeat, and the list only grows.
          <Preview key={index} file={file} />
        ))}
        {files.length > PREVIEWS && <li>+{files.length - PREVIEWS}</li>}
      </ul>
      <ShareSwitch value={visibility} onChange={setVisibility} />
      <DialogActions>
        <Button autoFocus variant="primary" onPress={confirm}>
          {visibility === "shared" ? "Add and share" : "Add privately"}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

function Preview({ file }: { file: File }) {
  const [isShowable, setShowable] = useState(true);
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(file);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [file],
  );
  return (
    <li title={file.name}>
      {isShowable ? (
        <img ref={show} alt={file.name} onError={() => setShowable(false)} />
      ) : (
        <FileImage />
      )}
    </li>
  );
}
