import { Link } from "react-router";
import { tagUrl } from "./queries";

interface Props {
  label: string;
  tags: { name: string; resources?: number }[];
}

export function TagChips({ label, tags }: Props) {
  return (
    <ul aria-label={label} className="row wrap">
      {tags.map(({ name, resources }) => (
        <li key={name} className="truncate">
          <Link to={tagUrl(name)} className="chip">
            <span className="truncate">{name}</span>
            {resources && <span className="soft">{resources.toLocaleString("en")}</span>}
          </Link>
        </li>
      ))}
    </ul>
  );
}
