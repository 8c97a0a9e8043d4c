// Keeps a browser's screen on. Plain HTTP has no wake lock, but browsers stay awake for a video.

/** Without a wake lock nothing tells whether the screen does stay on. */
export const mayDoze = () => !("wakeLock" in navigator) && matchMedia("(hover: none)").matches;

function holdLock() {
  const lock = navigator.wakeLock.request("screen").catch(() => undefined);
  return () => void lock.then((held) => held?.release());
}

/** One clear frame. A muted video counts only while it lies within the window. */
function playBlankVideo() {
  const frame = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const srcObject = frame.captureStream();
  frame.getContext("2d")?.clearRect(0, 0, frame.width, frame.height);
  const video = document.createElement("video");
  Object.assign(video, { srcObject, muted: true, playsInline: true, ariaHidden: "true" });
  video.style.cssText =
    "position:fixed;top:0;left:0;width:2px;height:2px;opacity:0.01;pointer-events:none";
  document.body.append(video);
  video.play().catch(() => {});
  return () => {
    video.srcObject = null;
    video.remove();
  };
}

let release: (() => void) | undefined;
let wanted = false;

export function keepAwake(on: boolean) {
  wanted = on;
  release?.();
  release = undefined;
  if (on && "wakeLock" in navigator) release = holdLock();
  else if (on && mayDoze()) release = playBlankVideo();
}

// The browser drops either whenever the page is hidden.
document.addEventListener("visibilitychange", () => document.hidden || keepAwake(wanted));
