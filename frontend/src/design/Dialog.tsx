import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { Button, IconButton } from "./Button";
import styles from "./overlays.module.css";

interface Props {
  title: string;
  role?: "dialog" | "alertdialog";
  /** For a dialog that is open while mounted. Inside a DialogTrigger, leave it out. */
  onClose?: () => void;
  children: ReactNode | ((close: () => void) => ReactNode);
}

export function Dialog({ title, role, onClose, children }: Props) {
  return (
    <ModalOverlay
      isDismissable
      className={styles.backdrop}
      {...(onClose && { isOpen: true, onOpenChange: onClose })}
    >
      <Modal className={styles.modal}>
        <AriaDialog role={role} className={`stack ${styles.dialog}`}>
          {({ close }) => (
            <>
              <div className="row">
                <Heading slot="title" level={2} className="grow">
                  {title}
                </Heading>
                <IconButton small slot="close" icon={X} label="Close" />
              </div>
              {typeof children === "function" ? children(close) : children}
            </>
          )}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

export function DialogActions({ children }: { children: ReactNode }) {
  return (
    <div className="row end">
      <Button slot="close" variant="quiet">
        Cancel
      </Button>
      {children}
    </div>
  );
}
