"use client";

export { NewCohortPage as default } from "../../../cohorts/new-cohort-page.tsx";
