"use client";

export { StudyPage as default } from "../../studies/study-page.tsx";
