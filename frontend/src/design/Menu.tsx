import { Check, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import {
  Menu as AriaMenu,
  MenuItem as AriaMenuItem,
  type MenuItemProps,
  type MenuProps,
  MenuTrigger,
  Popover,
} from "react-aria-components";
import styles from "./overlays.module.css";

export function Menu({ trigger, ...props }: MenuProps<object> & { trigger: ReactNode }) {
  return (
    <MenuTrigger>
      {trigger}
      <Popover placement="bottom end" className={styles.popover}>
        <AriaMenu {...props} className={styles.menu} />
      </Popover>
    </MenuTrigger>
  );
}

interface ItemProps extends Omit<MenuItemProps, "children"> {
  icon?: LucideIcon;
  children: string;
}

export function MenuItem({ icon: Icon, children, ...props }: ItemProps) {
  return (
    <AriaMenuItem {...props} textValue={children} className={`row ${styles.item}`}>
      {({ isSelected }) => (
        <>
          {Icon && <Icon />}
          <span className="grow">{children}</span>
          {isSelected && <Check />}
        </>
      )}
    </AriaMenuItem>
  );
}
