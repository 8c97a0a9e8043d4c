import { isolated } from "../../kit/userText";
import { type Message, msg, t } from "../../language";

const FAMILIES: Partial<Record<string, Message>> = {
  classic: msg("Classic"),
  donut: msg("Donut"),
  mobius: msg("Möbius"),
  radial: msg("Radial"),
  arm: msg("Arms", "boards with a long arm for each army"),
  cross: msg("Cross"),
};

export function familyName(family: string) {
  const name = FAMILIES[family];
  return name ? t(name) : family;
}

/** Someone who has given no name is a player too. */
export const shownName = (name: string) => isolated(name) || t("You");

export const signed = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);
