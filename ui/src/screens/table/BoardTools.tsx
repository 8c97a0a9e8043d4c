import type { Signal } from "@preact/signals";
import {
  Hash,
  type IconNode,
  Orbit,
  RotateCwSquare,
  ScrollText,
  Users,
  Volume2,
  VolumeX,
  ZoomIn,
  ZoomOut,
} from "lucide";
import type { ComponentChildren } from "preact";
import type { Camera } from "../../board";
import { Button } from "../../kit";
import { preferences } from "../../preferences";

const ZOOM_STEP = 1.6;

interface ToolProps {
  icon: IconNode;
  /** A word of the label, shown under the icon. */
  text: string;
  label: string;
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

/** A phone has room for one panel at a time. */
export function MovesToggle({ of }: { of: Signal<boolean> }) {
  return <Toggle icon={ScrollText} text="Moves" label="Moves in place of the armies" of={of} />;
}

interface Props {
  camera: Camera;
  onRotate: () => void;
  /** Nobody plays here, so the tools for sitting round the board are left out. */
  watching?: boolean;
  children?: ComponentChildren;
}

/** How the board is seen and heard. None of it touches the match. */
export function BoardTools({ camera, onRotate, watching, children }: Props) {
  const { sound, coordinates, followTurn, tableMode } = preferences;
  const zoom = (factor: number) => () => camera.zoomBy(factor);
  const [soundIcon, soundText] = sound.value ? [Volume2, "Mute"] : [VolumeX, "Unmute"];
  return (
    <nav class="board-tools" aria-label="View">
      <Tool icon={ZoomIn} text="In" label="Zoom in" onClick={zoom(ZOOM_STEP)} />
      <Tool icon={ZoomOut} text="Out" label="Zoom out" onClick={zoom(1 / ZOOM_STEP)} />
      <Tool
        icon={RotateCwSquare}
        text="Rotate"
        label="Rotate to the next seat"
        onClick={onRotate}
      />
      {!watching && <Toggle icon={Orbit} text="Follow" label="Follow the turn" of={followTurn} />}
      {!watching && <Toggle icon={Users} text="Table" label="Table mode" of={tableMode} />}
      <Toggle icon={Hash} text="Coords" label="Coords: show the coordinates" of={coordinates} />
      <Tool icon={soundIcon} text={soundText} label={soundText} onClick={flip(sound)} />
      {children}
    </nav>
  );
}
