"use client";

export { ExplorerPage as default } from "../../explorer/explorer-page.tsx";
