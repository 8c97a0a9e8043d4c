// Where a sketch can begin again: another board, an empty one, or a text.

import { boards, boardTitle, builtInBoard } from "../../backend";
import { Button, report, Select } from "../../kit";
import { msg, t } from "../../language";
import type { Sketching } from "./useSketch";

export function Beginnings({ sketch, edit, load }: Sketching) {
  const isBuiltIn = builtInBoard(sketch.board) !== undefined;
  const ids = [...boards.map(({ id }) => id), ...(isBuiltIn ? [] : [sketch.board])];
  return (
    <div class="palette-row worded">
      <Select
        label={t("Board")}
        options={ids.map((id) => [id, boardTitle(id)])}
        value={sketch.board}
        onChange={(board) => load(board).catch(report)}
      />
      <Button
        label={t("Reset to the first position")}
        disabled={!isBuiltIn}
        onClick={() => load(sketch.board).catch(report)}
      >
        {t("Reset")}
      </Button>
      <Button
        label={t("Clear the board")}
        onClick={() => edit((it) => ({ ...it, pieces: [], frozen: [], quiet: 0, round: 1 }))}
      >
        {t(msg("Clear", "empty the board"))}
      </Button>
    </div>
  );
}

export function PositionText({ sketch, load, text }: Sketching & { text: string }) {
  const read = (typed: string) => load(sketch.board, typed).catch(report);
  return (
    <textarea
      class="input"
      dir="ltr"
      rows={3}
      aria-label={t("The position as text. Paste another to load it")}
      autocapitalize="off"
      spellcheck={false}
      key={text}
      defaultValue={text}
      onFocus={(event) => event.currentTarget.select()}
      onPaste={(event) => {
        event.preventDefault();
        read(event.clipboardData?.getData("text") ?? "");
      }}
      onChange={(event) => read(event.currentTarget.value)}
    />
  );
}
