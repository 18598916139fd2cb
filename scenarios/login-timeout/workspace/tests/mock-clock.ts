export function mockClock() {
  let time = Date.UTC(2026, 0, 5, 9);
  return {
    now: () => time,
    advance(seconds: number) {
      time += seconds;
    },
  };
}
