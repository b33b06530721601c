import { backupRoutes } from "../backup/backup.routes.ts";
import { exportRoutes } from "../export/export.routes.ts";
import { workerRoutes } from "../jobs/worker.routes.ts";
import { runRoutes } from "../runs/run.routes.ts";
import { uploadRoutes } from "../uploads/upload.routes.ts";
import { monitoringRoutes } from "./monitoring.ts";
import type { Route } from "./route.ts";

/** Every route besides GraphQL and the pages. A new feature is one line here. */
export const ROUTES: Route[] = [
  ...monitoringRoutes,
  ...workerRoutes,
  ...backupRoutes,
  ...runRoutes,
  ...uploadRoutes,
  ...exportRoutes,
];
