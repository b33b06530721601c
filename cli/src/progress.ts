import { tell } from "./output.ts";

export interface Progress {
  fraction: number;
  stage: string;
  secondsLeft: number | null;
}

export interface ProgressDisplay {
  update(progress: Progress): void;
  end(): void;
}

const SECONDS_BETWEEN_LOG_LINES = 10;

function describe({ fraction, stage, secondsLeft }: Progress): string {
  const done = `${stage}, ${Math.floor(100 * fraction)}%`;
  if (secondsLeft === null) return done;
  return `${done}, about ${secondsLeft < 90 ? `${Math.ceil(secondsLeft)} s` : `${Math.round(secondsLeft / 60)} min`} left`;
}

/** One line on standard error, rewritten in a terminal and repeated now and then in a log. */
export function showProgress(): ProgressDisplay {
  const { stderr } = process;
  const clear = (): void => {
    if (stderr.isTTY) stderr.write("\r\x1b[K");
  };
  let loggedAt = Date.now();
  return {
    update(progress: Progress): void {
      clear();
      if (stderr.isTTY) {
        stderr.write(describe(progress).slice(0, stderr.columns - 1));
      } else if (Date.now() - loggedAt >= SECONDS_BETWEEN_LOG_LINES * 1000) {
        tell(describe(progress));
        loggedAt = Date.now();
      }
    },
    end: clear,
  };
}
