import { Check, Copy, Download, Image, SquarePen } from "lucide";
import { useState } from "preact/hooks";
import { boardTitle } from "../../backend";
import { library } from "../../backend/library";
import type { ReplayFrame, ReplayView } from "../../bindings";
import type { Picture } from "../../board";
import { Button, Dialog, useAnswer } from "../../kit";
import { openEditor } from "../editor/address";
import { fileName, titleOf } from "../library/cards";
import { saveAs, savePgn } from "../library/saving";
import { momentOf } from "./moments";
import { pictureOf } from "./picture";

/** A text that can be read, selected by hand, or copied with one press. */
function Copyable({ name, text }: { name: string; text: string }) {
  const [state, setState] = useState<"ready" | "copied" | "refused">("ready");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      setState("refused");
    }
  };
  return (
    <div class="copyable">
      <label>
        <b>{name}</b>{" "}
        <span class={state === "refused" ? "fault" : "muted"} role="status">
          {{ ready: "", copied: "Copied", refused: "Select it and copy it by hand" }[state]}
        </span>
        <textarea
          class="input"
          readOnly
          rows={2}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <Button
        icon={state === "copied" ? Check : Copy}
        label={`Copy the ${name}`}
        disabled={!text}
        onClick={copy}
      />
    </div>
  );
}

interface Props {
  view: ReplayView;
  frame: ReplayFrame;
  picture: Picture;
  onClose: () => void;
}

/** The position and the match, to copy or to save. */
export function Share({ view, frame, picture, onClose }: Props) {
  const { id, card } = view;
  const { text, fen } = frame.scene;
  const pgn = useAnswer(() => library.pgn(id));
  const savePicture = () => {
    const line = `${boardTitle(card.board)} · ${momentOf(frame).title}`;
    const name = fileName(card, `, ply ${frame.ply}.png`);
    return saveAs(name, pictureOf(picture, titleOf(card), line), "The picture is saved.");
  };
  const closing = (save: () => unknown) => () => {
    onClose();
    save();
  };
  return (
    <Dialog title="Share" onClose={onClose}>
      <Copyable name="Position" text={text} />
      {fen && <Copyable name="FEN" text={fen} />}
      {pgn.fault ? (
        <p class="fault">{pgn.fault}</p>
      ) : (
        <Copyable name="PGN" text={pgn.value ?? ""} />
      )}
      <div class="row spread">
        <Button icon={SquarePen} onClick={() => openEditor(card.board, text)}>
          Edit position
        </Button>
        <Button icon={Image} onClick={closing(savePicture)}>
          Save picture
        </Button>
        <Button icon={Download} onClick={closing(() => savePgn(id, card))}>
          Export PGN
        </Button>
      </div>
    </Dialog>
  );
}
