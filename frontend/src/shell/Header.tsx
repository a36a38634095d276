import { Images, MapPin, ScanSearch, Sparkles, Tags, Users, WholeWord } from "lucide-react";
import { Link, NavLink } from "react-router";
import { useMe } from "@/accounts/queries";
import { Avatar } from "@/design/Avatar";
import { AddMenu } from "@/library/adding/AddMenu";
import { SearchBox } from "@/search/SearchBox";
import styles from "./Header.module.css";

const SECTIONS = [
  { to: "/", label: "Library", icon: Images },
  { to: "/search", label: "Search", icon: ScanSearch },
  { to: "/words", label: "Words", icon: WholeWord },
  { to: "/for-you", label: "For you", icon: Sparkles },
  { to: "/tags", label: "Tags", icon: Tags },
  { to: "/people", label: "People", icon: Users },
  { to: "/places", label: "Places", icon: MapPin },
];

export function Header() {
  const me = useMe();
  return (
    <header className={styles.header}>
      <Link to="/" className={`wordmark ${styles.home}`} aria-label="Morelike">
        <span>
          more<i>like</i>
        </span>
      </Link>
      <nav aria-label="Sections" className={styles.sections}>
        {SECTIONS.map(({ to, label, icon: Icon }) => (
          <NavLink key={to} to={to}>
            <Icon />
            {label}
          </NavLink>
        ))}
      </nav>
      <search className={styles.search}>
        <SearchBox />
      </search>
      <AddMenu />
      <Link to="/settings" aria-label="Settings" title="Settings" className={styles.me}>
        <Avatar name={me.name} size="small" />
      </Link>
    </header>
  );
}
