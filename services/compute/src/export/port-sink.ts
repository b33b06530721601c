import type { MessagePort } from "node:worker_threads";

const PAGE_BYTES = 2 ** 20;
const PAGES_AHEAD = 4;

/**
 * Sends bytes to another thread in whole pages, without copying them again. The reader answers each page
 * with any message once it has passed it on, and the writer stays only a few pages ahead of it.
 */
export function portSink(port: MessagePort): WritableStream<Uint8Array> {
  let page = Buffer.allocUnsafeSlow(PAGE_BYTES);
  let filled = 0;
  let unanswered = 0;
  let wake = (): void => {};
  port.on("message", () => {
    unanswered--;
    wake();
  });
  async function send(): Promise<void> {
    port.postMessage(page.subarray(0, filled), [page.buffer]);
    [page, filled] = [Buffer.allocUnsafeSlow(PAGE_BYTES), 0];
    if (++unanswered >= PAGES_AHEAD) {
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
  }
  return new WritableStream({
    async write(bytes): Promise<void> {
      for (let done = 0; done < bytes.length; ) {
        const piece = bytes.subarray(done, done + PAGE_BYTES - filled);
        page.set(piece, filled);
        filled += piece.length;
        done += piece.length;
        if (filled === PAGE_BYTES) await send();
      }
    },
    close: send,
  });
}
