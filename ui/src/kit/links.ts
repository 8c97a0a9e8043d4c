// Links to send to a friend: the web app's address, and a fragment that no server ever sees.

/** The screens that a pasted link may lead to. */
const LINKED = ["match", "join", "play"];
const FRAGMENT = new RegExp(`#/(${LINKED.join("|")})/([^\\s"<>]*)`);

/** Stands for the address in a build that has none. Such a link works when it is pasted. */
const NO_ADDRESS = "sixfold:";

function webAddress(): string {
  const own = import.meta.env.MODE === "web" && location.origin + location.pathname;
  return import.meta.env.SIXFOLD_WEB_ADDRESS || own || NO_ADDRESS;
}

/** `fragment` begins with its `#`. */
export const linkOf = (fragment: string) => webAddress() + fragment;

export const linkTo = (screen: string, argument: string) => linkOf(`#/${screen}/${argument}`);

/** Whether a friend must paste this build's links, since a tap on them opens nothing. */
export const linksNeedPasting = () => webAddress() === NO_ADDRESS;

/** Where the first link in a message leads, whatever address it has. */
export function findLink(message: string): { screen: string; argument: string } | undefined {
  const [, screen, argument = ""] = FRAGMENT.exec(message) ?? [];
  return screen ? { screen, argument } : undefined;
}
