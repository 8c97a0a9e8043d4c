import { preference } from "../../preferences";
import { Guide } from "./Guide";
import type { Earned } from "./lessons";

const isEarned = (saved: unknown) =>
  typeof saved === "object" && saved !== null && Object.values(saved).every(Number.isInteger);

const stars = preference<Earned>("stars", {}, isEarned);

/** A room's guest has no library, so the browser keeps their stars. */
export function GuestGuide({ argument }: { argument: string }) {
  return (
    <Guide
      argument={argument}
      saved={stars.value}
      keep={async ({ id }, count) => {
        stars.value = { ...stars.peek(), [id]: count };
      }}
    />
  );
}
