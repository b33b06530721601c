"use client";

export { ConvergencePage as default } from "../../../convergence/convergence-page.tsx";
