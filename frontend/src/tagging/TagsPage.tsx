import { Tags } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { useMe } from "@/accounts/queries";
import { LinkButton } from "@/design/Button";
import { Page } from "@/design/Page";
import { SearchField } from "@/design/SearchField";
import { EmptyState, Loaded } from "@/design/states";
import { useDebounced } from "@/design/useDebounced";
import { tagUrl, useCompletions } from "./queries";
import { TagChips } from "./TagChips";
import { Vocabularies } from "./Vocabularies";

const SHOWN = 120;

export default function TagsPage() {
  const { is_admin } = useMe();
  const navigate = useNavigate();
  const [typed, setTyped] = useState("");
  const prefix = useDebounced(typed.trim());
  const query = useCompletions(prefix, SHOWN);

  return (
    <Page title="Tags" lead="The words in use here, commonest first.">
      <SearchField
        label="Find a tag"
        value={typed}
        onChange={setTyped}
        onSubmit={(name) => name.trim() && navigate(tagUrl(name.trim()))}
      />
      <Loaded query={query}>
        {(tags) => {
          if (tags.length > 0) return <TagChips label="Tags" tags={tags} />;
          if (prefix) return <p className="soft">No tag starts with “{prefix}”.</p>;
          return (
            <EmptyState
              icon={Tags}
              title="No tags yet"
              actions={<LinkButton to="/">Go to the library</LinkButton>}
            >
              Open a photo or a link to tag it, or select several and tag them together.
            </EmptyState>
          );
        }}
      </Loaded>
      {is_admin && <Vocabularies />}
    </Page>
  );
}
