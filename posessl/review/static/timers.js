// Timers as promises.

export function sleep(durationMs) {
  return new Promise((resolve) => setTimeout(resolve, durationMs));
}
