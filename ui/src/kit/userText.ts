/** Unicode's embeddings, overrides and isolates, which act on all the text after them. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
/** The blocks of the scripts that run from right to left, and the two marks that do. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufeff\u200f\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export const withoutDirectionControls = (text: string) => text.replace(DIRECTION_CONTROLS, "");

/** A user's text, fit to stand in a sentence: whatever it holds, it reorders nothing around it. */
export function isolated(text: string): string {
  const plain = withoutDirectionControls(text);
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}
