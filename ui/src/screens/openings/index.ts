export { fensOf, type Opening, openingOf } from "./names";
export { OpeningName } from "./OpeningName";
