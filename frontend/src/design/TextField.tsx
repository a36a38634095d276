import {
  TextField as AriaTextField,
  FieldError,
  Input,
  Label,
  Text,
  TextArea,
  type TextFieldProps,
} from "react-aria-components";

interface Props extends Omit<TextFieldProps, "children" | "className"> {
  label?: string;
  hint?: string;
  placeholder?: string;
  multiline?: boolean;
}

export function TextField({ label, hint, placeholder, multiline, ...props }: Props) {
  const Control = multiline ? TextArea : Input;
  return (
    <AriaTextField className="field grow" autoComplete="off" {...props}>
      {label && <Label className="label">{label}</Label>}
      <Control className="input" placeholder={placeholder} />
      {hint && (
        <Text slot="description" className="hint">
          {hint}
        </Text>
      )}
      <FieldError className="field-error" />
    </AriaTextField>
  );
}
