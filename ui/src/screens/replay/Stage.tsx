import type { ComponentProps } from "preact";
import { backend, boardTitle, geometryOf } from "../../backend";
import type { Scene } from "../../bindings";
import { type Picture, PlayBoard } from "../../board";
import { t } from "../../language";
import { preferences } from "../../preferences";
import { CornerTools } from "../table/BoardTools";
import { looksOf } from "../table/looks";

/** None until the board's geometry has come. */
export function pictureFor(
  { scene, shapes }: { scene: Scene } & Pick<Picture, "shapes">,
  seat: number,
): Picture | undefined {
  const { board, pieces, lastMoves, checks } = scene;
  const geometry = geometryOf(board);
  return geometry && { ...looksOf(geometry), seat, pieces, lastMoves, checks, shapes };
}

/** A finished position has no reach to show. */
const reachIn =
  ({ board, text, options }: Scene) =>
  (cell: string) =>
    backend.sandbox({ board, position: text, options, moves: [] }).then(
      ({ reach }) => reach.find(([from]) => from === cell)?.[1] ?? [],
      () => [],
    );

interface Props extends Omit<ComponentProps<typeof PlayBoard>, "label" | "reach"> {
  scene: Scene;
}

export function Stage({ scene, ...board }: Props) {
  const label = t("{board} board. Arrow keys move the cursor, Enter picks and moves a piece.", {
    board: boardTitle(scene.board),
  });
  return (
    <div class="stage">
      <PlayBoard
        {...board}
        label={label}
        reach={reachIn(scene)}
        autoQueen={preferences.autoQueen.value}
      />
      <CornerTools geometry={geometryOf(scene.board) ?? board.geometry} />
    </div>
  );
}
