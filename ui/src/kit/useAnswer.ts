import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "./toasts";

interface Answer<T> {
  /** The latest good answer. It stays while the next is awaited, and after a fault. */
  value?: T;
  fault?: string;
}

/** Asks again whenever `key` changes, and drops answers that come too late. */
export function useAnswer<T>(ask: () => Promise<T>, key: unknown = ""): Answer<T> {
  const [answer, setAnswer] = useState<Answer<T>>({});
  // A plain effect would ask only after the next paint.
  useLayoutEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer({ value }),
      (error) => wanted && setAnswer(({ value }) => ({ value, fault: messageOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(key)]);
  return answer;
}
