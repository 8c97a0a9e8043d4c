import "./setup.css";
import { PencilRuler } from "lucide";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { boards } from "../../backend";
import type { BoardInfo, DesignCard } from "../../bindings";
import { Thumbnail } from "../../board";
import { Button, ChoiceField } from "../../kit";
import { type Message, msg, t } from "../../language";
import { designTitle } from "../designer/titles";
import { boardFor } from "./plan";

const LINES: Partial<Record<string, Message>> = {
  classic: msg("Ordinary chess."),
  donut: msg("The left and right edges are joined, so pieces can go all the way round."),
  mobius: msg("A strip joined with a half twist. Each army fights on two fronts."),
  radial: msg("Half a chessboard for each army, meeting at the centre. Quick and close."),
  arm: msg("A long arm for each army, round an open field. Lots of room."),
  cross: msg("Plain squares and straight lines, with an arm for each army."),
  "four-player": msg("The board that most four-player chess is played on."),
};

interface Tile {
  key: string;
  title: string;
  board: BoardInfo;
  design?: DesignCard;
}

function tilesOf(designs: DesignCard[]): Tile[] {
  const builtIn = boards.map((board) => ({ key: board.id, title: board.title, board }));
  const designed = designs.map((design) => ({
    key: design.galleryId ?? `design-${design.savedId}`,
    title: designTitle(design),
    board: design.board,
    design,
  }));
  return [...builtIn, ...designed].toSorted((one, other) => one.board.armies - other.board.armies);
}

interface Props {
  board: BoardInfo;
  /** The chosen design's position, on a designed board. */
  position?: string;
  designs: DesignCard[];
  onChange: (board: string, design?: DesignCard) => void;
  /** Opens the designer, with a design or with nothing. */
  onDesign?: (design?: DesignCard) => void;
}

/** The number of players, and every board and design, with those for that number in view. */
export function BoardPicker({ board, position, designs, onChange, onDesign }: Props) {
  const name = useId();
  const counts = [...new Set(boards.map(({ armies }) => armies))].sort();
  const tiles = tilesOf(designs);
  const chosen = tiles.find((it) => it.board.id === board.id && it.design?.position === position);
  const line = LINES[board.family];
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [all, tile] = [strip.current, strip.current?.querySelector<HTMLElement>(".chosen")];
    if (!all || !tile) return;
    const middle = ({ left, width }: DOMRect) => left + width / 2;
    all.scrollLeft += middle(tile.getBoundingClientRect()) - middle(all.getBoundingClientRect());
  }, [board.armies, tiles.length]);
  return (
    <>
      <ChoiceField
        label={t("Players")}
        options={counts.map((count) => [count, String(count)])}
        value={board.armies}
        onChange={(armies) => onChange(boardFor(boards, armies, board).id)}
      />
      <div class="row board-words">
        <b>
          {t("Choose from {count, plural, one {# board} other {# boards}}", {
            count: tiles.length,
          })}
        </b>
        {onDesign && (
          <Button icon={PencilRuler} onClick={() => onDesign()}>
            {t("Design your own")}
          </Button>
        )}
      </div>
      <div ref={strip} class="tiles board-picker" role="radiogroup" aria-label={t("Board")}>
        {tiles.map((tile) => (
          <label
            key={tile.key}
            class={tile === chosen ? "chosen" : undefined}
            data-board={tile.key}
          >
            <input
              type="radio"
              class="cover"
              name={name}
              checked={tile === chosen}
              onChange={() => onChange(tile.board.id, tile.design)}
            />
            <Thumbnail board={tile.board.id} />
            <bdi>{tile.title}</bdi>
            <span class="muted">
              {t("{count, plural, one {# player} other {# players}}", { count: tile.board.armies })}
            </span>
          </label>
        ))}
      </div>
      <div class="row board-words">
        <p class="muted">{t(line ?? msg("A designed board. Matches on it are not rated."))}</p>
        {onDesign && chosen?.design && (
          <Button onClick={() => onDesign(chosen.design)}>{t("Change this one")}</Button>
        )}
      </div>
    </>
  );
}
