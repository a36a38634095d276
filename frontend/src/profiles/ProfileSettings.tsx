import type { Schemas } from "@/api/client";
import { Button } from "@/design/Button";
import { Form } from "@/design/Form";
import { Card } from "@/design/Page";
import { RemovableChip } from "@/design/RemovableChip";
import { Switch } from "@/design/Switch";
import { TextField } from "@/design/TextField";
import { toast } from "@/design/toasts";
import { useHideInterest, useUpdateProfile } from "./queries";

export function ProfileSettings({ profile }: { profile: Schemas["Profile"] }) {
  const update = useUpdateProfile();
  const hide = useHideInterest();
  return (
    <Card title="What others see">
      <Form
        onSubmit={(field) =>
          update.mutate({ about: field("about") }, { onSuccess: () => toast("Saved.") })
        }
      >
        <TextField multiline name="about" label="About you" defaultValue={profile.about} />
        <div className="row">
          <Button type="submit">Save</Button>
        </div>
      </Form>
      <Switch
        label="Hide my profile"
        hint="Only your name is shown. Your tags on shared items stay where they are."
        isSelected={
          (update.isPending ? update.variables.is_hidden : undefined) ?? profile.is_hidden
        }
        onChange={(is_hidden) => update.mutate({ is_hidden })}
      />
      {profile.hidden_interests.length > 0 && (
        <div className="stack tight">
          <h3>Hidden interests</h3>
          <div className="row wrap">
            {profile.hidden_interests.map((name) => (
              <RemovableChip
                key={name}
                removeLabel={`Show ${name} again`}
                onRemove={() => hide.mutate({ name, isHidden: false })}
              >
                {name}
              </RemovableChip>
            ))}
          </div>
        </div>
      )}
    </Card>
  );
}
