import { FolderPlus, ImagePlus, Link2, Plus } from "lucide-react";
import { Button } from "@/design/Button";
import { Menu, MenuItem } from "@/design/Menu";
import { useAdding } from "./AddingProvider";

export function AddMenu() {
  const adding = useAdding();
  return (
    <Menu
      trigger={
        <Button variant="primary" icon={Plus}>
          Add
        </Button>
      }
    >
      <MenuItem icon={ImagePlus} onAction={adding.pickPhotos}>
        Photos
      </MenuItem>
      <MenuItem icon={FolderPlus} onAction={adding.pickFolder}>
        A folder
      </MenuItem>
      <MenuItem icon={Link2} onAction={adding.saveLink}>
        A link
      </MenuItem>
    </Menu>
  );
}
