import {
  computed,
  type ReadonlySignal,
  useComputed,
  useSignal,
  useSignalEffect,
} from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../language";
import { Arrows, Shapes } from "./Arrows";
import {
  angleIn,
  boundsOf,
  Over,
  type Picture,
  rotationOf,
  Standing,
  Turned,
  Under,
} from "./Board";
import { Cells } from "./Cells";
import { Camera } from "./camera";
import { isArrow, stepCursor } from "./cursor";
import { Ground } from "./Ground";
import { Hand, type Rules } from "./hand";
import { type Layout, layoutOf } from "./layout";
import { Attackers, Signs, Targets, Tint } from "./Marks";
import { prefersStillness, SWING_MS, swing } from "./motion";
import { Overview, Pins, Plates } from "./Overlays";
import { PieceArt } from "./Piece";
import { shortest, translate, turned } from "./plane";
import { Pointer, type Stage } from "./pointer";
import { Questions, Stuck } from "./Questions";

interface Props extends Picture, Rules, Pick<Stage, "onStep"> {
  label: string;
  /** With a camera, the board can be zoomed and panned. */
  camera?: Camera;
  /** The cell whose piece is picked to begin with. */
  picked?: string;
}

const HELD_SCALE = 1.2;

interface Handled {
  hand: Hand;
  picture: Picture;
}

/** What the hand marks under the pieces. */
function Picked({ hand, picture }: Handled) {
  const layout = layoutOf(picture.geometry);
  const [picked, aimed] = [hand.picked.value, hand.shown()?.to];
  const moving = hand.movable(picked);
  return (
    <>
      {picked && <Tint layout={layout} cell={picked} kind={moving ? "selected" : "inspected"} />}
      {aimed && <Tint layout={layout} cell={aimed} kind="aimed" />}
      <Targets layout={layout} targets={hand.targets()} idle={!moving} />
      <Attackers layout={layout} cells={hand.attackers()} />
    </>
  );
}

function Lifting({ hand, picture }: Handled) {
  const lifted = useComputed(() => (hand.held.value || hand.shown()) && hand.picked.value).value;
  return <Standing picture={picture} lifted={lifted} sent={hand.sent.value} />;
}

function Cursor({ layout, cell }: { layout: Layout; cell: ReadonlySignal<string> }) {
  return <Tint layout={layout} cell={cell.value} kind="cursor" />;
}

function TargetSigns({ hand, picture }: Handled) {
  const losing = hand.targets().flatMap(({ to, losing }) => (losing ? [to] : []));
  const angle = angleIn(picture)(hand.pieceAt(hand.picked.value)?.army ?? null);
  const layout = layoutOf(picture.geometry);
  return (
    <>
      <Signs {...{ layout, angle }} kind="losing" cells={losing} />
      <Signs {...{ layout, angle }} kind="castles" cells={hand.castlingRooks()} />
    </>
  );
}

/** The piece that is dragged or shown at its target, or the shape being drawn. */
function Held({ hand, picture }: Handled) {
  const layout = layoutOf(picture.geometry);
  const [drawing, shown] = [hand.pen.drawing.value, hand.shown()];
  if (drawing) return <Shapes layout={layout} shapes={[drawing]} />;
  const place = shown ? layout.centre(shown.castlesTo ?? shown.to) : hand.held.value;
  const piece = place && hand.pieceAt(hand.picked.value);
  if (!piece) return null;
  const over = shown ? undefined : layout.cellAt(place);
  const pose = `rotate(${angleIn(picture)(piece.army)}) scale(${shown ? 1 : HELD_SCALE})`;
  return (
    <>
      {over && hand.canGoTo(over) && <Tint layout={layout} cell={over} kind="aimed" />}
      {shown?.route && <Arrows layout={layout} routes={[shown.route]} />}
      <g
        class={`army-${piece.army}${shown ? " shown" : ""}`}
        transform={`${translate(place)} ${pose}`}
      >
        <PieceArt {...piece} />
      </g>
    </>
  );
}

/**
 * One of the sheets that the board is stacked from, so that a change to one paints no other again.
 * It follows the camera without drawing its children again.
 */
function Sheet({ camera, children }: { camera: Camera; children: ComponentChildren }) {
  return (
    <svg class="board sheet" viewBox={camera.viewBox()} role="none">
      {children}
    </svg>
  );
}

function useHand(props: Props): Hand {
  const hand = useMemo(() => new Hand(props), []);
  const before = hand.rules.pieces;
  hand.rules = props;
  useLayoutEffect(() => hand.refresh(before), [props.pieces, props.legal.length]);
  useLayoutEffect(() => hand.pick(props.picked), [props.picked, props.geometry]);
  return hand;
}

/** Swings the sheets round when the board turns to another seat. */
function useSwing(camera: Camera, rotation: number) {
  const sheets = useRef<HTMLDivElement>(null);
  const shown = useRef(rotation);
  useLayoutEffect(() => {
    const turn = shortest(rotation - shown.current);
    shown.current = rotation;
    camera.reset();
    if (!turn || !sheets.current || prefersStillness()) return;
    camera.movesUntil = performance.now() + SWING_MS;
    swing(sheets.current, turn);
  }, [rotation]);
  return sheets;
}

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** A board to play on, by mouse, touch or keyboard. It is handed its moves and knows no rule. */
export function PlayBoard(props: Props) {
  const layout = layoutOf(props.geometry);
  const rotation = rotationOf(props);
  const stage = { layout, rotation, zoomable: props.camera !== undefined, onStep: props.onStep };
  const hand = useHand(props);
  const pointer = useMemo(() => new Pointer(hand, props.camera ?? new Camera(), stage), []);
  const { camera } = pointer;
  pointer.stage = stage;
  camera.aimAt(boundsOf(props));
  useSignalEffect(() => {
    if (!hand.movable(hand.picked.value)) camera.release();
  });
  const sheets = useSwing(camera, rotation);

  const prefix = useId();
  const steered = useSignal<string | undefined>(undefined);
  /** It has the focus from a click, so the side arrows are not meant for the cursor. */
  const clicked = useRef(false);
  const king = props.pieces.find(({ role, army }) => role === "king" && army === (props.seat ?? 1));
  const resting = king?.cell ?? props.pieces[0]?.cell ?? props.geometry.tiles[0]?.cell ?? "";
  // Signals, so that picking a piece does not draw the whole board again.
  const [cursor, cursorId] = useMemo(() => {
    const cell = computed(() => steered.value ?? hand.picked.value ?? resting);
    return [cell, computed(() => prefix + cell.value)];
  }, [resting]);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const cell = cursor.value;
    const step = clicked.current && !steered.value && !hand.picked.value && STEPS[event.key];
    if (step && props.onStep) props.onStep(step);
    else if (isArrow(event.key)) {
      steered.value = stepCursor(layout, cell, event.key, rotation);
      camera.reveal(turned(layout.centre(steered.value), rotation));
    } else if (event.key === "Enter" || event.key === " ") {
      steered.value = cell;
      pointer.enter(cell);
    } else if (event.key === "Escape") hand.dismiss();
    else if (props.editing?.onKey(event.key, cell)) steered.value = cell;
    else return;
    event.preventDefault();
  };

  const picture: Picture = props;
  const parts = { camera, hand, picture };
  const sheet = (children: ComponentChildren) => (
    <Sheet camera={camera}>
      <Turned picture={picture}>{children}</Turned>
    </Sheet>
  );
  return (
    <div class="play-frame">
      <div
        ref={camera.attach}
        class={steered.value ? "play-board keyed" : "play-board"}
        role="application"
        aria-roledescription={t("chess board")}
        aria-label={props.label}
        aria-activedescendant={cursorId}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is worked by the arrow keys
        tabIndex={0}
        onKeyDown={onKeyDown}
        onBlur={() => {
          clicked.current = false;
        }}
        onPointerDown={(event) => {
          steered.value = undefined;
          clicked.current = true;
          pointer.down(event);
        }}
        onPointerMove={pointer.move}
        onPointerUp={pointer.up}
        onPointerCancel={pointer.cancel}
        onWheel={pointer.wheel}
        // A finger's click would fall on whatever has come under it since it was lifted.
        onTouchEnd={(event) => event.cancelable && event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
      >
        <div ref={sheets} class="sheets">
          {sheet(<Ground layout={layout} />)}
          {sheet(
            <>
              <Under picture={picture} />
              <Picked {...parts} />
            </>,
          )}
          {sheet(<Lifting {...parts} />)}
          {sheet(
            <>
              <Over picture={picture} />
              <TargetSigns {...parts} />
              <Cursor layout={layout} cell={cursor} />
              <Held {...parts} />
            </>,
          )}
          <Sheet camera={camera}>
            <g transform={`rotate(${rotation})`}>
              <Cells
                {...{ layout, hand, prefix }}
                checked={props.checks?.map((c) => c.king) ?? []}
              />
            </g>
          </Sheet>
        </div>
      </div>
      <Plates {...parts} />
      <Overview {...parts} />
      <Pins {...parts} />
      <Stuck {...parts} />
      <Questions {...parts} />
    </div>
  );
}
