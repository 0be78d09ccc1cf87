// The one animation frame loop of a page. It runs only while some figure has work to do.

/** Gets the seconds since its last call, and returns whether it wants another. */
export type Tick = (seconds: number) => boolean;

/** The time of each waiting tick's last call, if that was in the frame before. */
const waiting = new Map<Tick, number | undefined>();
let requested = false;

export function wake(tick: Tick): void {
  if (!waiting.has(tick)) waiting.set(tick, undefined);
  request();
}

function request(): void {
  if (requested || waiting.size === 0) return;
  requested = true;
  requestAnimationFrame(runFrame);
}

function runFrame(now: number): void {
  requested = false;
  for (const [tick, before = now] of [...waiting]) {
    waiting.delete(tick);
    if (tick((now - before) / 1000)) waiting.set(tick, now);
  }
  request();
}
