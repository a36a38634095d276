import { X } from "lucide-react";
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from "react-aria-components";
import { IconButton } from "./Button";
import styles from "./toasts.module.css";

const READING_TIME_MS = 6000;
const queue = new ToastQueue<string>({ maxVisibleToasts: 3 });

export function toast(message: string) {
  queue.add(message, { timeout: READING_TIME_MS });
}

export function Toasts() {
  return (
    <ToastRegion queue={queue} className={`stack tight ${styles.region}`}>
      {({ toast: item }) => (
        <Toast toast={item} className={`row ${styles.toast}`}>
          <ToastContent className="grow">
            <Text slot="title">{item.content}</Text>
          </ToastContent>
          <IconButton small slot="close" icon={X} label="Dismiss" />
        </Toast>
      )}
    </ToastRegion>
  );
}
