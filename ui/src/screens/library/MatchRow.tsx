import { Download, Pencil, Play, Trash2, Undo2 } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { library } from "../../backend/library";
import { openMatch } from "../../backend/local";
import type { LibraryRow, MatchCard } from "../../bindings";
import { Button, Dialog, go, messageOf, report } from "../../kit";
import { rich, t } from "../../language";
import { isUnfinished, rowName, TITLE_LETTERS, titleOf } from "./cards";
import { MatchWords } from "./MatchWords";
import { savePgn } from "./saving";

interface RenameProps {
  id: number;
  card: MatchCard;
  onRenamed: (title: string) => void;
  onClose: () => void;
}

function Rename({ id, card, onRenamed, onClose }: RenameProps) {
  const [title, setTitle] = useState(card.title);
  const [fault, setFault] = useState<string>();
  const submit = (event: Event) => {
    event.preventDefault();
    library
      .rename(id, title.trim())
      .then(() => onRenamed(title.trim()))
      .then(onClose, (error) => setFault(messageOf(error)));
  };
  return (
    <Dialog title={t(card.design ? "Rename the board" : "Rename the match")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <input
          class="input"
          aria-label={t("Name")}
          data-first
          maxLength={TITLE_LETTERS}
          placeholder={titleOf({ ...card, title: "" })}
          value={title}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
        <p class={fault ? "fault" : "muted"} role="status">
          {fault ?? (!card.design && t("A match without a name shows its players’ names."))}
        </p>
        <Button kind="primary" type="submit">
          {t("Save")}
        </Button>
      </form>
    </Dialog>
  );
}

interface Props {
  row: LibraryRow;
  deleted: boolean;
  onDeleted: (deleted: boolean) => void;
}

/** One saved match. Once deleted it keeps its place, with a way back, until the list is left. */
export function MatchRow({ row, deleted, onDeleted }: Props) {
  const { id } = row;
  const [title, setTitle] = useState<string>();
  const [renaming, setRenaming] = useState(false);
  const card = row.card && { ...row.card, title: title ?? row.card.title };
  const name = rowName(card);

  // The button that was pressed has gone, so the focus passes to the one that reverses it.
  const item = useRef<HTMLLIElement>(null);
  const pressed = useRef(false);
  useLayoutEffect(() => {
    if (pressed.current) item.current?.querySelector<HTMLElement>("[data-reverses]")?.focus();
    pressed.current = false;
  }, [deleted]);
  const toggle = () => {
    pressed.current = true;
    (deleted ? library.restore : library.remove)(id).then(() => onDeleted(!deleted), report);
  };
  const resume = () => openMatch(id).then(() => go("table"), report);

  if (deleted) {
    return (
      <li ref={item} class="match deleted" data-match={id}>
        <p>{rich("Deleted <b>{name}</b>", { name }, { b: (words) => <b>{words}</b> })}</p>
        <Button
          icon={Undo2}
          label={t("Undo deleting {name}", { name })}
          data-reverses
          onClick={toggle}
        >
          {t("Undo")}
        </Button>
      </li>
    );
  }
  const tool = (label: string) => ({ kind: "quiet", label }) as const;
  return (
    <li ref={item} class="match" data-match={id}>
      <MatchWords card={card} problem={row.problem} />
      {card && (
        <button
          type="button"
          class="opener"
          aria-label={t(card.design ? "Open {name} in the designer" : "Replay {name}", { name })}
          title={name}
          onClick={() => go(card.design ? "design" : "replay", id)}
        />
      )}
      <div class="match-tools">
        {card && isUnfinished(card) && (
          <Button icon={Play} label={t("Resume {name}", { name })} onClick={resume}>
            {t("Resume")}
          </Button>
        )}
        {card && (
          <Button
            {...tool(t("Rename {name}", { name }))}
            icon={Pencil}
            onClick={() => setRenaming(true)}
          />
        )}
        {card && (
          <Button
            {...tool(t("Export {name}", { name }))}
            icon={Download}
            onClick={() => savePgn(id, card)}
          />
        )}
        <Button
          {...tool(t("Delete {name}", { name }))}
          icon={Trash2}
          data-reverses
          onClick={toggle}
        />
      </div>
      {card && renaming && (
        <Rename {...{ id, card }} onRenamed={setTitle} onClose={() => setRenaming(false)} />
      )}
    </li>
  );
}
