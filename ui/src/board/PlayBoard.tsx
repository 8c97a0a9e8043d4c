import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { Check, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../kit";
import { angleIn, boundsOf, Layers, type Picture, rotationOf } from "./Board";
import { Cells } from "./Cells";
import { Camera } from "./camera";
import { isArrow, stepCursor } from "./cursor";
import { Hand, type Rules } from "./hand";
import { layoutOf } from "./layout";
import { Targets, Tint } from "./Marks";
import { prefersStillness, swing } from "./motion";
import { PieceArt } from "./Piece";
import { Promotion } from "./Promotion";
import { shortest, translate, turned } from "./plane";
import { Pointer } from "./pointer";

interface Props extends Picture, Rules {
  label: string;
  /** With a camera, the board can be zoomed and panned. */
  camera?: Camera;
  /** The cell whose piece is picked to begin with. */
  picked?: string;
}

/** The dragged piece and the cell under it. It alone is drawn again as the pointer moves. */
function Held({ hand, picture }: { hand: Hand; picture: Picture }) {
  const [place, piece] = [hand.held.value, hand.pieceAt(hand.picked.value)];
  if (!place || !piece) return null;
  const layout = layoutOf(picture.geometry);
  const over = layout.cellAt(place);
  const angle = angleIn(picture)(piece.army);
  return (
    <>
      {over && hand.canGoTo(over) && <Tint layout={layout} cell={over} kind="aimed" />}
      <g class={`army-${piece.army}`} transform={`${translate(place)} rotate(${angle}) scale(1.2)`}>
        <PieceArt {...piece} />
      </g>
    </>
  );
}

interface LensProps {
  camera: Camera;
  rotation: number;
  children: ComponentChildren;
}

/** Follows the camera without drawing its children again. */
function Lens({ camera, rotation, children }: LensProps) {
  const svg = useRef<SVGSVGElement>(null);
  const shown = useRef(rotation);
  useLayoutEffect(() => {
    const turn = shortest(rotation - shown.current);
    shown.current = rotation;
    camera.reset();
    if (turn && svg.current && !prefersStillness()) swing(svg.current, turn);
  }, [rotation]);
  return (
    <svg ref={svg} class="board" viewBox={camera.viewBox()} role="none">
      {children}
    </svg>
  );
}

/** What the hand's move still needs: a promotion, or a yes. */
function Questions({ hand, picture }: { hand: Hand; picture: Picture }) {
  const [promoting, confirming] = [hand.promoting.value, hand.confirming.value];
  const army = hand.pieceAt(hand.picked.value)?.army ?? null;
  if (promoting) {
    return (
      <Promotion
        army={army}
        facing={angleIn(picture)(army) + rotationOf(picture)}
        onChoose={(letter) => hand.play(promoting.from + promoting.to + letter)}
        onCancel={hand.clear}
      />
    );
  }
  if (!confirming) return null;
  return (
    <div class="confirm-move row">
      <Button icon={X} label="Cancel the move" onClick={hand.clear} />
      <Button kind="primary" icon={Check} onClick={() => hand.moveTo(confirming.to)}>
        Play {confirming.from}–{confirming.to}
      </Button>
    </div>
  );
}

/** Says why picking a piece has marked no cell. */
function Stuck({ hand, picture }: { hand: Hand; picture: Picture }) {
  const piece = hand.stuck();
  if (!piece) return null;
  const checked = picture.checks?.some(({ army }) => army === piece.army);
  const why = checked ? "no move that ends the check" : "no legal move";
  return (
    <p class="stuck" role="status">
      This {piece.role} has {why}.
    </p>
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

/** A board to play on, by mouse, touch or keyboard. It is handed its moves and knows no rule. */
export function PlayBoard(props: Props) {
  const layout = layoutOf(props.geometry);
  const rotation = rotationOf(props);
  const stage = { layout, rotation, zoomable: props.camera !== undefined };
  const hand = useHand(props);
  const pointer = useMemo(() => new Pointer(hand, props.camera ?? new Camera(), stage), []);
  const { camera } = pointer;
  pointer.stage = stage;
  camera.aimAt(boundsOf(props));
  useSignalEffect(() => {
    if (!hand.movable(hand.picked.value)) camera.release();
  });

  const prefix = useId();
  const steered = useSignal<string | undefined>(undefined);
  const king = props.pieces.find(({ role, army }) => role === "king" && army === (props.seat ?? 1));
  const cursor = steered.value ?? hand.picked.value ?? king?.cell ?? props.pieces[0]?.cell ?? "";
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (isArrow(event.key)) {
      steered.value = stepCursor(layout, cursor, event.key, rotation);
      camera.reveal(turned(layout.centre(steered.value), rotation));
    } else if (event.key === "Enter" || event.key === " ") {
      steered.value = cursor;
      hand.tap(cursor);
    } else if (event.key === "Escape") hand.clear();
    else return;
    event.preventDefault();
  };

  const picked = hand.picked.value;
  const moving = hand.movable(picked);
  const dragging = useComputed(() => hand.held.value !== undefined).value;
  const aimed = hand.confirming.value?.to;
  const under = (
    <>
      {picked && <Tint layout={layout} cell={picked} kind={moving ? "selected" : "inspected"} />}
      {aimed && <Tint layout={layout} cell={aimed} kind="aimed" />}
      <Targets layout={layout} targets={hand.targets()} idle={!moving} />
    </>
  );
  return (
    <div class="play-frame">
      <div
        ref={camera.attach}
        class={steered.value ? "play-board keyed" : "play-board"}
        role="application"
        aria-roledescription="chess board"
        aria-label={props.label}
        aria-activedescendant={prefix + cursor}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is worked by the arrow keys
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => {
          steered.value = undefined;
          pointer.down(event);
        }}
        onPointerMove={pointer.move}
        onPointerUp={pointer.up}
        onPointerCancel={pointer.cancel}
        onWheel={pointer.wheel}
        // A finger's click would come after the promotion chooser has opened under it.
        onTouchEnd={(event) => event.cancelable && event.preventDefault()}
        onContextMenu={(event) => event.preventDefault()}
      >
        <Lens camera={camera} rotation={rotation}>
          <Layers picture={props} lifted={dragging ? picked : undefined} under={under}>
            <Tint layout={layout} cell={cursor} kind="cursor" />
            <Held hand={hand} picture={props} />
          </Layers>
          <g transform={`rotate(${rotation})`}>
            <Cells {...{ layout, hand, prefix }} checked={props.checks?.map((c) => c.king) ?? []} />
          </g>
        </Lens>
      </div>
      <Stuck hand={hand} picture={props} />
      <Questions hand={hand} picture={props} />
    </div>
  );
}
