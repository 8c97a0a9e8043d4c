import { useEffect, useState } from "preact/hooks";

/** It is kept out of the live region, which would read out every second. */
export function Countdown({ until }: { until: number }) {
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((until - performance.now()) / 1000));
  return (
    <b class="countdown" role="timer" aria-live="off">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </b>
  );
}
