import { DEFAULT_PORT, HOME_SUFFIXES } from "../../bindings/addresses";
import { t } from "../../language";

const isPublic = (host: string) =>
  /\.[a-z]+$/.test(host) && !HOME_SUFFIXES.some((suffix) => host.endsWith(suffix));

/**
 * A room's page, and a table if one is named, from an address or a link as people give it. A public
 * name without a scheme gets `publicScheme`; a home network has no certificates.
 */
export function readAddress(
  typed: string,
  publicScheme: "http" | "https" = "http",
): { url: string; table?: string } {
  const text = typed.trim();
  const hasScheme = text.includes("://");
  try {
    const address = new URL(hasScheme ? text : `http://${text}`);
    if (!/^https?:$/.test(address.protocol) || /\s/.test(text)) throw new TypeError();
    if (!hasScheme && publicScheme === "https" && isPublic(address.hostname)) {
      address.protocol = "https:";
    } else if (!hasScheme && !/^[^/#]*:\d+([/#]|$)/.test(text)) {
      address.port = String(DEFAULT_PORT);
    }
    const folder = address.pathname.replace(/\/*(index\.html)?$/, "/");
    return { url: address.origin + folder, table: /^#\/at\/(\w+)/.exec(address.hash)?.[1] };
  } catch {
    throw new Error(
      t("That is not a room’s address, such as {example}.", {
        example: `192.168.1.20:${DEFAULT_PORT}`,
      }),
    );
  }
}
