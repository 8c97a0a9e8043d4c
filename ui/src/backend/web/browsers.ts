/** The oldest browsers in which every screen works as it should. The build is made for these. */
export const OLDEST_BROWSERS = { Safari: "17.6", Chrome: "115", Firefox: "121" };
