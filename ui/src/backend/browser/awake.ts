// Keeps a browser's screen on, by a wake lock where that works. Plain HTTP has none, Safari refuses
// it without a recent tap, and an older Home Screen app grants it to no effect. Browsers also stay
// awake for a video.

import { isHomeScreenApp } from "./apple";

/** Without a wake lock nothing tells whether the screen does stay on. */
export const mayDoze = () => !("wakeLock" in navigator) && matchMedia("(hover: none)").matches;

/** One clear frame. A muted video counts only while it lies within the window. */
function blankVideo(): HTMLVideoElement {
  const frame = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const srcObject = frame.captureStream();
  frame.getContext("2d")?.clearRect(0, 0, frame.width, frame.height);
  const video = document.createElement("video");
  Object.assign(video, { srcObject, muted: true, playsInline: true, ariaHidden: "true" });
  video.style.cssText =
    "position:fixed;top:0;left:0;width:2px;height:2px;opacity:0.01;pointer-events:none";
  return document.body.appendChild(video);
}

let wanted = false;
let lock: WakeLockSentinel | undefined;
let isAsking = false;
let video: HTMLVideoElement | undefined;

function setVideo(playing: boolean) {
  if (playing) {
    video ??= blankVideo();
    if (video.paused) video.play().catch(() => {});
  } else if (video) {
    video.srcObject = null;
    video.remove();
    video = undefined;
  }
}

const isLocked = () => lock?.released === false;

/** Brings the lock and the video to what is wanted. It may be called at any time. */
async function settle() {
  if (isAsking) return;
  if (wanted && !isLocked() && "wakeLock" in navigator) {
    isAsking = true;
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    isAsking = false;
  }
  if (!wanted) {
    void lock?.release();
    lock = undefined;
  }
  const isTouched = matchMedia("(hover: none)").matches;
  setVideo(wanted && (isHomeScreenApp() || (isTouched && !isLocked())));
}

export function keepAwake(on: boolean) {
  wanted = on;
  void settle();
}

// The browser drops both whenever the page is hidden, and a tap may get what was refused.
document.addEventListener("visibilitychange", () => document.hidden || settle());
addEventListener("pointerup", settle, true);
