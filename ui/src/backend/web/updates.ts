import { update } from "../keeping";

/**
 * Stores the release for use offline, and looks for a newer one whenever the page is shown. That
 * waits until the player asks for it, or until the game is next opened.
 */
export async function followUpdates() {
  // Without a service worker the game still plays, while there is a network to load it.
  const registration = await navigator.serviceWorker?.register("offline.js").catch(() => undefined);
  if (!registration) return;
  const offer = () => {
    const { active, waiting } = registration;
    if (!active || !waiting) return;
    update.value = () => {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      registration.waiting?.postMessage("take over");
    };
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  document.addEventListener("visibilitychange", () => {
    // It fails when offline.
    if (!document.hidden) registration.update().catch(() => {});
  });
}
