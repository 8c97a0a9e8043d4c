// Only Safari, and every other browser on an iPad or an iPhone, has `navigator.standalone`.

export const isSafariTab = () => "standalone" in navigator && navigator.standalone !== true;

/** Whether this was opened from the Home Screen, or from a Mac's Dock. */
export const isSafariApp = () => "standalone" in navigator && navigator.standalone === true;

export const isHomeScreenApp = () => isSafariApp() && navigator.maxTouchPoints > 0;
