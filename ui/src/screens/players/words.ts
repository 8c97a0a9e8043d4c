import { isolated } from "../../kit/userText";
import { type Message, msg, t } from "../../language";
import { unmirrored } from "../../language/moves";

const FAMILIES: Partial<Record<string, Message>> = {
  classic: msg("Classic", "a board’s name"),
  donut: msg("Donut", "a board’s name"),
  mobius: msg("Möbius", "a board’s name"),
  radial: msg("Radial", "round boards with a slice for each army"),
  arm: msg("Arms", "boards with a long arm for each army"),
  cross: msg("Cross", "a board’s name"),
};

export function familyName(family: string) {
  const name = FAMILIES[family];
  return name ? t(name) : family;
}

/** Someone who has given no name is a player too. A label: sentences about them have other words. */
export const shownName = (name: string) => isolated(name) || t("You");

export const signed = (change: number) => unmirrored(change < 0 ? `−${-change}` : `+${change}`);
