import type { Signal } from "@preact/signals";
import {
  Donut,
  Eye,
  Grid3x3,
  Hash,
  type IconNode,
  Orbit,
  RotateCwSquare,
  ScrollText,
  SlidersHorizontal,
  Users,
  Volume2,
  VolumeX,
  ZoomIn,
  ZoomOut,
} from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { GeometryView } from "../../bindings";
import { type Camera, canUnroll, ZOOM_STEP } from "../../board";
import { Button } from "../../kit";
import { msg, t } from "../../language";
import { preferences } from "../../preferences";
import { coordinatesOn, showsMoves } from "./looks";

interface ToolProps {
  icon: IconNode;
  /** Shown under the icon. */
  text: string;
  /** For a screen reader, where the text is too short to explain it. */
  label?: string;
}

function Tool({ text, pressed, ...rest }: ToolProps & { pressed?: boolean; onClick: () => void }) {
  return (
    <Button kind="quiet" aria-pressed={pressed} {...rest}>
      {text}
    </Button>
  );
}

const flip = (setting: Signal<boolean>) => () => {
  setting.value = !setting.value;
};

function Toggle({ of, ...tool }: ToolProps & { of: Signal<boolean> }) {
  return <Tool {...tool} pressed={of.value} onClick={flip(of)} />;
}

interface Props {
  board?: string;
  camera: Camera;
  onRotate: () => void;
  /** Nobody plays here, so the tools for sitting round the board are left out. */
  watching?: boolean;
  children?: ComponentChildren;
}

/** How the board is seen and heard. None of it touches the match. */
export function BoardTools({ board = "", camera, onRotate, watching, children }: Props) {
  const { sound, followTurn, tableMode } = preferences;
  const coordinates = coordinatesOn(board);
  const zoom = (factor: number) => () => camera.zoomBy(factor);
  const [soundIcon, soundText] = sound.value ? [Volume2, t("Mute")] : [VolumeX, t("Unmute")];
  return (
    <nav class="board-tools" aria-label={t(msg("View", "how the board is shown"))}>
      <Tool icon={ZoomIn} text={t("Zoom in")} onClick={zoom(ZOOM_STEP)} />
      <Tool icon={ZoomOut} text={t("Zoom out")} onClick={zoom(1 / ZOOM_STEP)} />
      <Tool
        icon={RotateCwSquare}
        text={t("Rotate")}
        label={t("Rotate to the next seat")}
        onClick={onRotate}
      />
      {!watching && (
        <Toggle
          icon={Orbit}
          text={t(msg("Follow", "short for “Follow the turn”"))}
          label={t("Follow the turn")}
          of={followTurn}
        />
      )}
      {!watching && <Toggle icon={Users} text={t("Table mode")} of={tableMode} />}
      <Toggle icon={Hash} text={t("Coordinates")} of={coordinates} />
      <Tool icon={soundIcon} text={soundText} onClick={flip(sound)} />
      {children}
    </nav>
  );
}

function Unroll() {
  const { unrollDonut } = preferences;
  const [icon, text] = unrollDonut.value
    ? [Donut, t(msg("Ring", "shows the Donut as a ring"))]
    : [Grid3x3, t(msg("Unroll", "shows the Donut as a square"))];
  return <Tool {...{ icon, text }} onClick={flip(unrollDonut)} />;
}

/** The Donut's switch, in a corner of the board's own space. */
export function CornerTools({ geometry }: { geometry: GeometryView }) {
  return <div class="corner-tools">{canUnroll(geometry) && <Unroll />}</div>;
}

/** In table mode, whether the panels are shown. */
export function MenuToggle({ of }: { of: Signal<boolean> }) {
  return <Toggle icon={SlidersHorizontal} text={t("Menu")} label={t("Menu and moves")} of={of} />;
}

interface ViewProps extends Pick<Props, "camera" | "onRotate"> {
  geometry: GeometryView;
}

/** One button that unfolds all the tools beside the board, until a press elsewhere or Escape. */
export function ViewTool({ geometry, ...tools }: ViewProps) {
  const [open, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!open) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const onPress = ({ target }: Event) =>
      setOpen(target instanceof Node && Boolean(whole.current?.contains(target)));
    const onKey = ({ key }: KeyboardEvent) => {
      if (key !== "Escape") return;
      setOpen(false);
      whole.current?.querySelector("button")?.focus();
    };
    addEventListener("pointerdown", onPress, options);
    addEventListener("keydown", onKey, options);
    return () => listening.abort();
  }, [open]);
  return (
    <div ref={whole} class="view-tool">
      <Button kind="quiet" icon={Eye} aria-expanded={open} onClick={() => setOpen(!open)}>
        {t(msg("View", "how the board is shown"))}
      </Button>
      {open && (
        <BoardTools board={geometry.board} {...tools}>
          <Toggle icon={ScrollText} text={t("Moves")} of={showsMoves} />
          {canUnroll(geometry) && <Unroll />}
        </BoardTools>
      )}
    </div>
  );
}
