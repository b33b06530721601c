import { inject } from "vitest";
import { attach, type TestServer } from "./server.ts";

/** One server for all system tests, which run side by side: give your studies names of your own. */
export const server: TestServer = attach(inject("sharedServer"));
