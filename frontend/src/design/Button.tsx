import type { ComponentType, ReactNode } from "react";
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from "react-aria-components";
import { Link, type LinkProps } from "react-router";
import { Spinner } from "./Spinner";

interface Look {
  variant?: "primary" | "quiet" | "danger" | "on-photo";
  small?: boolean;
  icon?: ComponentType;
  children?: ReactNode;
}

type ButtonProps = Look & Omit<AriaButtonProps, "children" | "className">;

function lookProps({ variant, small, icon: Icon, children }: Look) {
  return {
    className: "button",
    "data-variant": variant,
    "data-small": small || undefined,
    children: (
      <>
        {Icon && <Icon />}
        {children}
      </>
    ),
  };
}

export function Button({ variant, small, icon, children, ...props }: ButtonProps) {
  const shown = icon && props.isPending ? Spinner : icon;
  return <AriaButton {...props} {...lookProps({ variant, small, icon: shown, children })} />;
}

export function IconButton({
  label,
  ...props
}: ButtonProps & { label: string; icon: ComponentType }) {
  return <Button variant="quiet" aria-label={label} data-icon {...props} />;
}

export function LinkButton({ variant, small, icon, children, ...props }: Look & LinkProps) {
  return <Link {...props} {...lookProps({ variant, small, icon, children })} />;
}
