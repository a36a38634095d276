import { useMutation } from "@tanstack/react-query";
import { LogOut } from "lucide-react";
import { useState } from "react";
import { api, SIGN_IN_URL } from "@/api/client";
import { Button, LinkButton } from "@/design/Button";
import { Form } from "@/design/Form";
import { Card, Page } from "@/design/Page";
import { Segmented } from "@/design/Segmented";
import { TextField } from "@/design/TextField";
import { applyTheme, currentTheme } from "@/design/theme";
import { toast } from "@/design/toasts";
import { Invitations } from "./Invitations";
import { profileUrl, useMe, useUpdateMe } from "./queries";
import { ShareSwitch } from "./ShareSwitch";

const THEMES = [
  { value: "system", label: "Same as device" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

export default function SettingsPage() {
  const me = useMe();
  const update = useUpdateMe();
  const [theme, setTheme] = useState(currentTheme);
  const signOut = useMutation({
    mutationFn: () => api.DELETE("/api/v1/session/"),
    onSuccess: () => location.assign(SIGN_IN_URL),
  });

  return (
    <Page
      title="Settings"
      lead={`Signed in as ${me.username}${me.is_admin ? ", an administrator" : ""}.`}
      actions={
        <Button icon={LogOut} onPress={() => signOut.mutate()}>
          Sign out
        </Button>
      }
    >
      <Card title="You">
        <Form
          onSubmit={(field) =>
            update.mutate({ name: field("name") }, { onSuccess: () => toast("Name saved.") })
          }
        >
          <TextField name="name" label="Name" hint="What others see." defaultValue={me.name} />
          <div className="row">
            <Button type="submit">Save name</Button>
            <LinkButton variant="quiet" to={profileUrl(me.username)}>
              See your profile
            </LinkButton>
          </div>
        </Form>
      </Card>
      <Card title="Sharing" lead="Where the share switch starts whenever you add something.">
        <ShareSwitch
          label="Share what I add"
          value={(update.isPending && update.variables.default_visibility) || me.default_visibility}
          onChange={(visibility) => update.mutate({ default_visibility: visibility })}
        />
      </Card>
      <Card title="Appearance">
        <div className="row">
          <Segmented
            label="Theme"
            options={THEMES}
            value={theme}
            onChange={(chosen) => {
              applyTheme(chosen);
              setTheme(chosen);
            }}
          />
        </div>
      </Card>
      <Invitations />
    </Page>
  );
}
