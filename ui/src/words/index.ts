// The sentences that several screens share.

export * from "./endings";
export * from "./figures";
export * from "./moves";
export * from "./names";
export * from "./terms";
