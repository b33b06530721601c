"use client";

export { ConvergencePage as default } from "../../../results/convergence/convergence-page.tsx";
