import { Compass } from "lucide-react";
import { LinkButton } from "@/design/Button";
import { DocumentTitle } from "@/design/Page";
import { EmptyState, ErrorState } from "@/design/states";

export function NotFoundPage() {
  return (
    <EmptyState
      icon={Compass}
      title="There is nothing here"
      actions={
        <LinkButton variant="primary" to="/">
          Go to the library
        </LinkButton>
      }
    >
      <DocumentTitle>Not found</DocumentTitle>
      No page has this address. It may be mistyped.
    </EmptyState>
  );
}

/** The usual cause is an upgrade that removed the scripts this tab still asks for. */
export function CrashPage() {
  const error = new Error("The page failed to load. Morelike may have just been updated.");
  return <ErrorState error={error} onRetry={() => location.reload()} />;
}
