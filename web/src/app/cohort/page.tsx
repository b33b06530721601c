"use client";

export { CohortPage as default } from "../../cohorts/cohort-page.tsx";
