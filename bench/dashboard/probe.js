// Runs in the page before its own scripts, and times what a user would see.

/** Calls back with the time once the next frame has been drawn. */
function afterFrame(callback) {
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => callback(performance.now());
    port2.postMessage(null);
  });
}

const probe = { lastChangeAt: 0, delays: [] };
globalThis.probe = probe;

new MutationObserver(() =>
  afterFrame((now) => {
    probe.lastChangeAt = now;
  }),
).observe(document, { childList: true, subtree: true });

let inputAt = null;
for (const type of ["pointermove", "keydown"]) {
  addEventListener(
    type,
    (event) => {
      inputAt = event.timeStamp;
    },
    true,
  );
}

// Every repaint begins with a reset.
const { reset } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.reset = function () {
  const startedAt = inputAt;
  inputAt = null;
  if (startedAt !== null) afterFrame((now) => probe.delays.push(now - startedAt));
  reset.call(this);
};
