import { defineConfig } from "vitest/config";

export default defineConfig({
  // Without this alias graphql loads twice, as ESM and as CommonJS, and rejects its own schema.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{packages/*,services/*,graph-db,cli,web}/src/**/*.test.ts"],
          testTimeout: 120_000,
        },
      },
      {
        extends: true,
        test: {
          name: "system",
          include: ["e2e/system/**/*.test.ts"],
          globalSetup: "e2e/src/shared-server.setup.ts",
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
