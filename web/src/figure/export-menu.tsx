import { Button, Code, CopyButton, Menu, Modal } from "@mantine/core";
import { IconDownload } from "@tabler/icons-react";
import { memo, type ReactNode, type RefObject, use, useState } from "react";
import { SourceContext } from "../api/loaded.tsx";
import { Problem } from "../design/states.tsx";
import { useAction } from "../design/use-action.ts";
import { download, fileStem } from "./download.ts";
import { type FigureExports, figureOf, queryText, rowsToTsv } from "./exports.ts";
import { sheetToPng } from "./png.ts";

interface ExportMenuProps {
  title: string;
  panels: RefObject<Element | null>;
}

/** It looks its figure up when clicked, so that it need not render with every move of a slider. */
export const ExportMenu = memo(function ExportMenu({ title, panels }: ExportMenuProps): ReactNode {
  const source = use(SourceContext);
  const figure = (): FigureExports => figureOf.get(panels.current as Element) as FigureExports;
  const [showsQuery, showQuery] = useState(false);
  const save = useAction(async (extension: string, make: () => BlobPart | Promise<BlobPart>) =>
    download(`${fileStem(title)}.${extension}`, await make()),
  );
  const query = showsQuery && source ? queryText(source) : "";
  return (
    <>
      <Problem>{save.error}</Problem>
      <Menu position="bottom-end" shadow="md">
        <Menu.Target>
          <Button
            variant="subtle"
            size="compact-xs"
            mt={2}
            leftSection={<IconDownload size={14} />}
            loading={save.busy}
            aria-label={`Export ${title}`}
          >
            Export
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => save.start("svg", () => figure().sheet().svg)}>Editable SVG</Menu.Item>
          <Menu.Item onClick={() => save.start("png", () => sheetToPng(figure().sheet()))}>
            PNG at 300 dpi
          </Menu.Item>
          <Menu.Item onClick={() => save.start("tsv", () => rowsToTsv(figure().rows()))}>
            Data as TSV
          </Menu.Item>
          {source && <Menu.Item onClick={() => showQuery(true)}>GraphQL query</Menu.Item>}
        </Menu.Dropdown>
      </Menu>
      {showsQuery && (
        <Modal opened onClose={() => showQuery(false)} title={`The query behind “${title}”`} size="lg">
          <Code block style={{ whiteSpace: "pre-wrap" }}>
            {query}
          </Code>
          <CopyButton value={query}>
            {({ copied, copy }) => (
              <Button mt="md" onClick={copy}>
                {copied ? "Copied" : "Copy"}
              </Button>
            )}
          </CopyButton>
        </Modal>
      )}
    </>
  );
});
