/**
 * Gives whether the text was copied. A page on a home network has no clipboard API, so there it is
 * copied from the `field` that shows it, which stays selected for copying by hand.
 */
export async function copyText(
  text: string,
  field?: HTMLInputElement | HTMLTextAreaElement | null,
): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (!field) return false;
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}
