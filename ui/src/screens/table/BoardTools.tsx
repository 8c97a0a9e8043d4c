import type { Signal } from "@preact/signals";
import {
  Hash,
  type IconNode,
  Orbit,
  RotateCwSquare,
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

export function Toggle({
  icon,
  label,
  of,
}: {
  icon: IconNode;
  label: string;
  of: Signal<boolean>;
}) {
  const flip = () => {
    of.value = !of.value;
  };
  return <Button kind="quiet" icon={icon} label={label} aria-pressed={of.value} onClick={flip} />;
}

interface Props {
  camera: Camera;
  onRotate: () => void;
  children?: ComponentChildren;
}

/** How the board is seen and heard. None of it touches the match. */
export function BoardTools({ camera, onRotate, children }: Props) {
  const { sound, coordinates, followTurn, tableMode } = preferences;
  const zoom = (factor: number) => () => camera.zoomBy(factor);
  const mute = () => {
    sound.value = !sound.value;
  };
  return (
    <nav class="board-tools" aria-label="View">
      <Button kind="quiet" icon={ZoomIn} label="Zoom in" onClick={zoom(ZOOM_STEP)} />
      <Button kind="quiet" icon={ZoomOut} label="Zoom out" onClick={zoom(1 / ZOOM_STEP)} />
      <Button
        kind="quiet"
        icon={RotateCwSquare}
        label="Rotate to the next seat"
        onClick={onRotate}
      />
      <Toggle icon={Orbit} label="Follow the turn" of={followTurn} />
      <Toggle icon={Users} label="Table mode" of={tableMode} />
      <Toggle icon={Hash} label="Coordinates" of={coordinates} />
      <Button
        kind="quiet"
        icon={sound.value ? Volume2 : VolumeX}
        label={sound.value ? "Mute" : "Unmute"}
        onClick={mute}
      />
      {children}
    </nav>
  );
}
