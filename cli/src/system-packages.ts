import { spawnSync } from "node:child_process";
import { RequestError } from "@commissure/compute/errors";
import which from "which";

type Manager = "apt-get" | "dnf" | "pacman" | "brew";

const INSTALL: Record<Manager, (sudo: string) => string> = {
  "apt-get": (sudo) => `${sudo}apt-get update && ${sudo}apt-get install -y`,
  dnf: (sudo) => `${sudo}dnf install -y`,
  pacman: (sudo) => `${sudo}pacman -S --noconfirm`,
  brew: () => "brew install",
};

const PROGRAMS = {
  java: {
    title: "Java 17 or newer",
    "apt-get": "openjdk-17-jre-headless",
    dnf: "java-21-openjdk-headless",
    pacman: "jre21-openjdk-headless",
    brew: "temurin@21",
  },
  maven: { title: "Maven", "apt-get": "maven", dnf: "maven", pacman: "maven", brew: "maven" },
  chromium: {
    title: "Chromium",
    "apt-get": "chromium",
    dnf: "chromium",
    pacman: "chromium",
    brew: "google-chrome",
  },
  queue: {
    title: "Valkey or Redis",
    "apt-get": "redis-server",
    dnf: "valkey",
    pacman: "valkey",
    brew: "valkey",
  },
};

export type SystemProgram = keyof typeof PROGRAMS;

/** Installs programs with the system's package manager if `agree` says so, and otherwise names the command. */
export async function installPrograms(
  programs: SystemProgram[],
  agree: (question: string) => Promise<boolean>,
): Promise<void> {
  if (programs.length === 0) return;
  const need = `Commissure needs ${programs.map((program) => PROGRAMS[program].title).join(" and ")}`;
  const manager = (Object.keys(INSTALL) as Manager[]).find((name) => which.sync(name, { nothrow: true }));
  if (!manager) throw new RequestError(`${need}. Install that, then try again.`);

  const install = INSTALL[manager](process.getuid?.() === 0 ? "" : "sudo ");
  const command = `${install} ${programs.map((program) => PROGRAMS[program][manager]).join(" ")}`;
  const installed =
    (await agree(`${need}. Run "${command}" now?`)) &&
    spawnSync(command, { shell: true, stdio: ["inherit", 2, 2] }).status === 0;
  if (!installed) throw new RequestError(`${need}. Install that with:\n\n  ${command}\n`);
}
