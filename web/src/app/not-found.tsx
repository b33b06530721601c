"use client";

import type { ReactNode } from "react";
import { Missing } from "../design/missing.tsx";

export default function NotFoundPage(): ReactNode {
  return <Missing what="page" />;
}
