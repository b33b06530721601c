"use client";

export { CohortsPage as default } from "../../cohorts/cohorts-page.tsx";
