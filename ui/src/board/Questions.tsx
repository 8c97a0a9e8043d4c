// What the board asks or says about the piece in hand.

import { Check, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Role } from "../bindings";
import { Button } from "../kit";
import { hasNoticePlace, Notice } from "../kit/notices";
import { msg, t } from "../language";
import { roleName } from "../words";
import { angleIn, rotationOf } from "./Board";
import { claimsOf, type Scenery, surfaceIn } from "./claims";
import { clearing } from "./clearing";
import { PieceIcon } from "./Piece";

const PROMOTIONS: [Role, string][] = [
  ["queen", "q"],
  ["rook", "r"],
  ["bishop", "b"],
  ["knight", "n"],
];

interface ClearProps {
  scenery: Scenery;
  /** The cell that it is about. */
  cell: string;
  children: ComponentChildren;
}

/** Lies where it hides least of the board, away from the finger, and faces the piece's player. */
function InTheClear({ scenery, cell, children }: ClearProps) {
  const { camera, hand, picture } = scenery;
  const holder = useRef<HTMLDivElement>(null);
  const facing = angleIn(picture)(hand.pieceAt(hand.picked.value)?.army ?? null);
  const [size, shot] = [camera.size.value, camera.shot.value];
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return;
    const { width, height } = element.getBoundingClientRect();
    const near = surfaceIn(scenery).pixelOf(cell);
    const [left, top] = clearing(size, [width, height], claimsOf(scenery), near);
    element.style.translate = `calc(${left + width / 2}px - 50%) calc(${top + height / 2}px - 50%)`;
  }, [cell, size, shot]);
  return (
    <div ref={holder} class="in-the-clear" style={{ rotate: `${facing + rotationOf(picture)}deg` }}>
      {children}
    </div>
  );
}

function Promotion({ hand }: Scenery) {
  const chooser = useRef<HTMLDialogElement>(null);
  const army = hand.pieceAt(hand.picked.value)?.army ?? null;
  useLayoutEffect(() => {
    const board = chooser.current
      ?.closest(".play-frame")
      ?.querySelector<HTMLElement>(".play-board");
    // After the press that opened it, which gives the focus to the board.
    const timer = setTimeout(() => chooser.current?.querySelector("button")?.focus());
    return () => {
      clearTimeout(timer);
      board?.focus();
    };
  }, []);
  return (
    <dialog
      ref={chooser}
      open
      class="question promotions"
      aria-label={t("Choose what your pawn becomes")}
      onKeyDown={(event) => event.key === "Escape" && hand.clear()}
    >
      {PROMOTIONS.map(([role, letter]) => (
        <Button key={role} data-promote={letter} onClick={() => hand.confirm(letter)}>
          <PieceIcon role={role} army={army} />
          {roleName(role)}
        </Button>
      ))}
      <Button kind="quiet" icon={X} label={t("Cancel the move")} onClick={hand.clear} />
    </dialog>
  );
}

interface RemarkProps extends Omit<ClearProps, "children"> {
  kind: string;
  text: string;
  children?: ComponentChildren;
}

/** It stands beside the board on a screen that has a place for notices. */
function Remark({ scenery, cell, kind, text, children }: RemarkProps) {
  const { clear } = scenery.hand;
  if (hasNoticePlace.value) {
    return <Notice urgency="reply" onClose={clear} {...{ kind, text, children }} />;
  }
  return (
    <InTheClear {...{ scenery, cell }}>
      <div class={`question ${kind}`} role="status">
        {children ?? <p>{text}</p>}
        <Button kind="quiet" icon={X} label={t("Dismiss")} onClick={clear} />
      </div>
    </InTheClear>
  );
}

/** What the move that is shown still needs: a promotion, or a yes. */
export function Questions(scenery: Scenery) {
  const { hand } = scenery;
  const move = hand.shown();
  if (!move) return null;
  const { from, to, promotes, castlesTo } = move;
  if (promotes) {
    return (
      <InTheClear scenery={scenery} cell={to}>
        <Promotion {...scenery} />
      </InTheClear>
    );
  }
  return (
    <Remark scenery={scenery} cell={to} kind="confirm-move" text={t("Is this your move?")}>
      <Button kind="primary" icon={Check} onClick={() => hand.confirm()}>
        {castlesTo
          ? t(msg("Castle", "verb"))
          : t(hand.rules.editing ? "Move {from}–{to}" : "Play {from}–{to}", { from, to })}
      </Button>
    </Remark>
  );
}

/** Says why picking a piece has marked no cell. */
export function Stuck(scenery: Scenery) {
  const piece = scenery.hand.stuck();
  if (!piece) return null;
  const text = scenery.picture.checks?.some(({ army }) => army === piece.army)
    ? t(
        "{role, select, king {This king has nowhere safe to go.} queen {This queen cannot stop the check.} rook {This rook cannot stop the check.} bishop {This bishop cannot stop the check.} knight {This knight cannot stop the check.} other {This pawn cannot stop the check.}}",
        { role: piece.role },
      )
    : t(
        "{role, select, king {This king cannot move now.} queen {This queen cannot move now.} rook {This rook cannot move now.} bishop {This bishop cannot move now.} knight {This knight cannot move now.} other {This pawn cannot move now.}}",
        { role: piece.role },
      );
  return <Remark scenery={scenery} cell={piece.cell} kind="stuck" text={text} />;
}
