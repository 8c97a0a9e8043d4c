const FAMILIES: Partial<Record<string, string>> = {
  classic: "Classic",
  donut: "Donut",
  mobius: "Möbius",
  radial: "Radial",
  arm: "Arms",
  cross: "Cross",
};

export const familyName = (family: string) => FAMILIES[family] ?? family;

/** Someone who has given no name has a profile too. */
export const shownName = (name: string) => name || "You";

export const signed = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);
