import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { guardAgainstDoubleTaps } from "./doubleTap";
import { route } from "./router";
import { Toasts } from "./toasts";

/** The screens by their names in the address. Each is handed the rest of the address. */
export type ScreenTable = Record<string, ComponentType<{ argument: string }>> & {
  home: ComponentType<{ argument: string }>;
};

export function Screens({ screens }: { screens: ScreenTable }) {
  const { screen, argument } = route.value;
  const Screen = (Object.hasOwn(screens, screen) && screens[screen]) || screens.home;
  // A screen reader starts at the new title, unless the screen has taken the focus itself.
  useEffect(() => {
    if (document.activeElement === document.body) document.querySelector("h1")?.focus();
  }, [screen]);
  useEffect(guardAgainstDoubleTaps, []);
  return (
    <>
      <Screen key={screen} argument={argument} />
      <Toasts />
    </>
  );
}
