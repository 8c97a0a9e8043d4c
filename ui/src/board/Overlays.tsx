// What is laid over the board in pixels, and follows the camera.

import type { Xy } from "../bindings";
import { memo } from "../kit/memo";
import { boundsOf, marginOf, type Picture, rotationOf } from "./Board";
import type { Camera } from "./camera";
import type { Hand } from "./hand";
import { type Layout, layoutOf } from "./layout";
import { PieceIcon } from "./Piece";
import { clamp, linePath, turned } from "./plane";
import { footing, PLATE } from "./plates";

interface Props {
  camera: Camera;
  picture: Picture;
}

/** Each army's plate, at its seat and facing it. */
export function Plates({ camera, picture }: Props) {
  const { geometry, plate } = picture;
  if (!plate) return null;
  const [{ pixelOf, scale }, rotation] = [camera.projection(), rotationOf(picture)];
  return geometry.seatAngles.map((angle, index) => {
    const foot = footing(layoutOf(geometry), angle, marginOf(picture));
    const [x, y] = pixelOf(turned(foot.middle, rotation));
    const [left, top] = [x - PLATE.width / 2, y - PLATE.height / 2];
    const transform = `translate(${left}px, ${top}px) rotate(${angle + rotation}deg) scale(${scale * foot.scale})`;
    return (
      <div key={angle} class="plate-place" style={{ ...PLATE_STYLE, transform }}>
        {plate(index + 1)}
      </div>
    );
  });
}

const PLATE_STYLE = { width: `${PLATE.width}px`, height: `${PLATE.height}px` };

const Specks = memo(({ layout, pieces }: { layout: Layout } & Pick<Picture, "pieces">) => (
  <>
    <path class="outline" d={layout.rim.map(linePath).join("")} />
    {pieces.map(({ cell, army }) => {
      const [x, y] = layout.centre(cell);
      return <circle key={cell} class={`speck army-${army ?? 0}`} cx={x} cy={y} r=".5" />;
    })}
  </>
));

/** The whole board in small, with the part that the zoom shows. Taps pass through it. */
export function Overview({ camera, picture, hand }: Props & { hand: Hand }) {
  if (camera.shot.value.zoom <= 1) return null;
  const [layout, rotation] = [layoutOf(picture.geometry), rotationOf(picture)];
  const { seen } = camera.projection();
  const { centre, width, height } = boundsOf({ ...picture, plate: undefined });
  const picked = hand.picked.value;
  const [x] = picked ? turned(layout.centre(picked), rotation) : seen.centre;
  const viewBox = [centre[0] - width / 2, centre[1] - height / 2, width, height].join(" ");
  return (
    <div class={x > seen.centre[0] ? "overview aside" : "overview"} aria-hidden="true">
      <svg class="board" viewBox={viewBox} role="none">
        <g transform={`rotate(${rotation})`}>
          <Specks layout={layout} pieces={picture.pieces} />
        </g>
        <rect
          class="seen"
          x={seen.centre[0] - seen.width / 2}
          y={seen.centre[1] - seen.height / 2}
          width={seen.width}
          height={seen.height}
        />
      </svg>
    </div>
  );
}

const PIN_PX = 18;

/** An enemy that aims at a target from beyond the window waits at its edge. */
export function Pins({ camera, picture, hand }: Props & { hand: Hand }) {
  if (camera.shot.value.zoom <= 1 || !hand.movable(hand.picked.value)) return null;
  const [layout, { pixelOf, size }] = [layoutOf(picture.geometry), camera.projection()];
  return hand.aimers().map((cell) => {
    const piece = hand.pieceAt(cell);
    const pixel = pixelOf(turned(layout.centre(cell), rotationOf(picture)));
    const inside = (axis: 0 | 1) => pixel[axis] > 0 && pixel[axis] < size[axis];
    if (!piece || (inside(0) && inside(1))) return null;
    const [x, y] = ([0, 1] as const).map((it) => clamp(pixel[it], PIN_PX, size[it] - PIN_PX)) as Xy;
    return (
      <span key={cell} class="pin" data-pin={cell} style={{ left: `${x}px`, top: `${y}px` }}>
        <PieceIcon {...piece} />
      </span>
    );
  });
}
