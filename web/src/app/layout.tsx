import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/source-serif-4/wght.css";
import "@mantine/core/styles.css";
import "../design/global.css";
import { ColorSchemeScript, mantineHtmlProps } from "@mantine/core";
import type { ReactNode } from "react";
import { Shell } from "../shell/shell.tsx";

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" {...mantineHtmlProps}>
      <head>
        <ColorSchemeScript defaultColorScheme="auto" />
        <link rel="icon" href="/icon.svg" />
      </head>
      <body>
        <Shell>{children}</Shell>
      </body>
    </html>
  );
}
