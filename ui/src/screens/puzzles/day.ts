import { useEffect, useState } from "preact/hooks";

const DAY_MS = 86_400_000;
/** One timer set for midnight would be late after the device has slept, or changed its zone. */
const LOOK_EVERY_MS = 2_000;

/** The date here, in days since 1970. */
export function today(now = new Date()): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** The same, and the component is drawn again at midnight. */
export function useToday(): number {
  const [day, setDay] = useState(() => today());
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}
