import type { ResultOf } from "gql.tada";
import type { ReactNode } from "react";
import { graphql } from "../api/graphql.ts";
import { DownloadMenu } from "../design/download-menu.tsx";

export const DOWNLOADS = graphql(`fragment Downloads on DataDownloads { folder matrices participants }`);

export function DataDownloads({ folder, matrices, participants }: ResultOf<typeof DOWNLOADS>): ReactNode {
  return (
    <DownloadMenu
      paths={{
        "Everything, as labelled TSV (zip)": folder,
        "Matrices for NumPy (npz)": matrices,
        "Participant table (TSV)": participants,
      }}
    />
  );
}
