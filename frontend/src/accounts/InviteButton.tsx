import { useMutation } from "@tanstack/react-query";
import { Check, Copy, UserPlus } from "lucide-react";
import { useRef, useState } from "react";
import { api, body } from "@/api/client";
import { refresh } from "@/api/queryClient";
import { Button } from "@/design/Button";
import { Dialog } from "@/design/Dialog";
import { formatDay } from "@/design/wording";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

export function InviteButton() {
  const invite = useMutation({
    mutationFn: () => body(api.POST("/api/v1/invitations/")),
    onSuccess: () => refresh("invitations"),
  });

  return (
    <>
      <Button icon={UserPlus} isPending={invite.isPending} onPress={() => invite.mutate()}>
        Invite someone
      </Button>
      {invite.data && (
        <Dialog title="Send this link" onClose={invite.reset}>
          <p className="soft">
            It lets one person join, until {formatDay(invite.data.expires_at)}. Copy it now: it is
            shown only once.
          </p>
          <CopyableLink url={invite.data.url} />
          {LOOPBACK.test(location.hostname) && (
            <p className="notice">
              This link will only work on this computer. To invite someone on your network, start
              Morelike with <code>--host 0.0.0.0</code>, open it at this computer's network address
              and make the link there.
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}

function CopyableLink({ url }: { url: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);

  function copy() {
    input.current?.select();
    // Unlike navigator.clipboard, this also exists over plain http.
    setCopied(document.execCommand("copy"));
  }

  return (
    <div className="row">
      <input ref={input} readOnly className="input" aria-label="Invitation link" value={url} />
      <Button variant="primary" icon={isCopied ? Check : Copy} onPress={copy}>
        {isCopied ? "Copied" : "Copy"}
      </Button>
    </div>
  );
}
