import { receiveParcel } from "@commissure/compute/import/receive";
import type { Route } from "../http/route.ts";
import { requireUpload } from "./uploads.ts";

export const uploadRoutes: Route[] = [
  {
    method: "post",
    path: "/uploads/:id",
    role: "analyst",
    async handle(request, response, context): Promise<void> {
      const { id } = requireUpload(context, request.params.id);
      // The connection must outlive a refusal, to carry it.
      await receiveParcel(context.home.path, id, request.iterator({ destroyOnReturn: false })).catch(
        (error) => {
          request.resume();
          throw error;
        },
      );
      response.status(204).end();
    },
  },
];
