import { Check, Copy, Download, Image, SquarePen } from "lucide";
import { useRef, useState } from "preact/hooks";
import { boardTitle } from "../../backend";
import { library } from "../../backend/library";
import { links } from "../../backend/links";
import type { ReplayFrame, ReplayView } from "../../bindings";
import type { Picture } from "../../board";
import { Button, copyText, Dialog, useAnswer } from "../../kit";
import { msg, t } from "../../language";
import { openEditor } from "../editor/address";
import { fileName, titleOf } from "../library/cards";
import { saveAs, savePgn } from "../library/saving";
import { momentOf } from "./moments";
import { pictureOf } from "./picture";

/** A text that can be read, selected by hand, or copied with one press. */
function Copyable({ name, text }: { name: string; text: string }) {
  const [state, setState] = useState<"ready" | "copied" | "refused">("ready");
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = async () => setState((await copyText(text, field.current)) ? "copied" : "refused");
  return (
    <div class="copyable">
      <label>
        <b>{name}</b>{" "}
        <span class={state === "refused" ? "fault" : "muted"} role="status">
          {{ ready: "", copied: t("Copied"), refused: t("Select it and copy it by hand") }[state]}
        </span>
        <textarea
          ref={field}
          class="input"
          dir="ltr"
          readOnly
          rows={2}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <Button
        icon={state === "copied" ? Check : Copy}
        label={t("Copy: {what}", { what: name })}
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
  const { text, fen, fen4 } = frame.scene;
  const pgn = useAnswer(() => library.pgn(id));
  const pgn4 = useAnswer(() => library.pgn4(id));
  const link = useAnswer(async () => (card.result ? links.of(id) : undefined));
  const savePicture = () => {
    const line = `${boardTitle(card.board)} · ${momentOf(frame).title}`;
    const name = fileName(card, ` (${frame.ply}).png`);
    return saveAs(name, pictureOf(picture, titleOf(card), line), t("The picture is saved."));
  };
  const closing = (save: () => unknown) => () => {
    onClose();
    save();
  };
  return (
    <Dialog title={t(msg("Share", "verb"))} onClose={onClose}>
      {link.value && <Copyable name={t("Link to the match")} text={link.value} />}
      <Copyable name={t("Position")} text={text} />
      {fen && <Copyable name="FEN" text={fen} />}
      {fen4 && <Copyable name="FEN4" text={fen4} />}
      {pgn4.value && <Copyable name="PGN4" text={pgn4.value} />}
      {pgn.fault ? (
        <p class="fault">{pgn.fault}</p>
      ) : (
        <Copyable name="PGN" text={pgn.value ?? ""} />
      )}
      <div class="row spread">
        <Button icon={SquarePen} onClick={() => openEditor(card.board, text)}>
          {t("Edit position")}
        </Button>
        <Button icon={Image} onClick={closing(savePicture)}>
          {t("Save picture")}
        </Button>
        <Button icon={Download} onClick={closing(() => savePgn(id, card))}>
          {t("Export PGN")}
        </Button>
      </div>
    </Dialog>
  );
}
