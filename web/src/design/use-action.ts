import { useState } from "react";

export interface Action<Inputs extends unknown[]> {
  start(...inputs: Inputs): Promise<void>;
  busy: boolean;
  error: string | null;
}

/** What a button needs to do something slow that may fail. */
export function useAction<Inputs extends unknown[]>(
  work: (...inputs: Inputs) => Promise<unknown>,
): Action<Inputs> {
  const [state, setState] = useState<{ busy: boolean; error: string | null }>({ busy: false, error: null });
  async function start(...inputs: Inputs): Promise<void> {
    setState({ busy: true, error: null });
    try {
      await work(...inputs);
      setState({ busy: false, error: null });
    } catch (error) {
      setState({ busy: false, error: (error as Error).message });
    }
  }
  return { ...state, start };
}
