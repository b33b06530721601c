import { Button, Menu } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import type { ReactNode } from "react";

/** Files that the server makes, by their labels. */
export function DownloadMenu({
  label = "Download",
  paths,
}: {
  label?: string;
  paths: Record<string, string>;
}): ReactNode {
  return (
    <Menu position="bottom-end" shadow="md">
      <Menu.Target>
        <Button variant="default" leftSection={<IconDownload size={16} />}>
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(paths).map(([name, path]) => (
          <Menu.Item key={name} component="a" href={path} download>
            {name}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
