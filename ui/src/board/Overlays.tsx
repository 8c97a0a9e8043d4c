// What is laid over the board in pixels, and follows the camera.

import type { Xy } from "../bindings";
import { memo } from "../kit/memo";
import { boundsOf, marginOf, type Picture, rotationOf } from "./Board";
import { COSTS, claimsOf, type Scenery, surfaceIn } from "./claims";
import { cornersOf, costAt } from "./clearing";
import { type Layout, layoutOf } from "./layout";
import { PieceIcon } from "./Piece";
import { clamp, distance, least, linePath, plus, times, turned } from "./plane";
import { footing, PLATE } from "./plates";

/** Each army's plate, at its seat and facing it. */
export function Plates({ camera, picture }: Scenery) {
  const { geometry, plate } = picture;
  if (!plate) return null;
  const [{ viewport, shot }, rotation] = [camera.sight(), rotationOf(picture)];
  const scale = viewport.piecePx(shot);
  return geometry.seatAngles.map((angle, index) => {
    const foot = footing(layoutOf(geometry), angle, marginOf(picture));
    const [x, y] = viewport.pixelOf(shot, turned(foot.middle, rotation));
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

const OVERVIEW_SIZE: Xy = [88, 88];

/**
 * The whole board in small, with the part that the zoom shows. Taps pass through it. It keeps to a
 * corner where it hides nothing of the move in hand, and from under which a pan brings the cells.
 */
export function Overview(scenery: Scenery) {
  const { camera, picture } = scenery;
  if (camera.shot.value.zoom <= 1) return null;
  const [layout, rotation] = [layoutOf(picture.geometry), rotationOf(picture)];
  const { viewport, shot } = camera.sight();
  const seen = viewport.seen(shot);
  const { centre, width, height } = boundsOf({ ...picture, plate: undefined });
  const needed = claimsOf(scenery).filter(({ cost }) => cost >= COSTS.concern);
  const free = cornersOf(viewport.size, OVERVIEW_SIZE).filter(
    (corner) => costAt(corner, OVERVIEW_SIZE, needed) === 0,
  );
  const middle = viewport.pixelOf(shot, centre);
  const corner = least(free, (it) => distance(plus(it, times(OVERVIEW_SIZE, 0.5)), middle));
  if (!corner) return null;
  const viewBox = [centre[0] - width / 2, centre[1] - height / 2, width, height].join(" ");
  const [left, top, side] = [...corner, OVERVIEW_SIZE[0]].map((pixels) => `${pixels}px`);
  return (
    <div class="overview" style={{ left, top, width: side, height: side }} aria-hidden="true">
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
export function Pins(scenery: Scenery) {
  const { camera, hand } = scenery;
  if (camera.shot.value.zoom <= 1 || !hand.movable(hand.picked.value)) return null;
  const [{ pixelOf }, size] = [surfaceIn(scenery), camera.size.value];
  return hand.aimers().map((cell) => {
    const piece = hand.pieceAt(cell);
    const pixel = pixelOf(cell);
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
