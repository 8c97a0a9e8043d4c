import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../kit";
import { t } from "../../language";
import { beginsPiece, typedMove } from "../../language/moves";
import type { Sitting } from "./sitting";

const beginsMove = (key: string) => /^[a-pKQRBNO0]$/.test(key) || beginsPiece(key);

/** Takes a typed move, which Rust reads. It is out of sight until a key or Tab brings the focus. */
export function MoveEntry({ state, port }: Sitting) {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    const divert = (event: KeyboardEvent) => {
      const elsewhere = event.target instanceof Element && event.target.closest("input, dialog");
      const chord = event.ctrlKey || event.metaKey || event.altKey;
      if (elsewhere || chord || !beginsMove(event.key)) return;
      input.current?.focus();
    };
    addEventListener("keydown", divert);
    return () => removeEventListener("keydown", divert);
  }, []);
  useEffect(() => setFault(undefined), [text, state.turnId]);
  const submit = (event: Event) => {
    event.preventDefault();
    const typed = input.current?.value.trim();
    if (!typed) return;
    port.act({ type: "move", text: typedMove(typed), turn: state.turnId }).then(
      () => setText(""),
      (error) => setFault(messageOf(error)),
    );
  };
  const leave = () => {
    setText("");
    document.querySelector<HTMLElement>(".play-board")?.focus();
  };
  return (
    <form class="move-entry" onSubmit={submit}>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      <input
        ref={input}
        class="input"
        aria-label={t("Type a move")}
        aria-invalid={fault !== undefined}
        placeholder={prompt(state)}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={24}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Escape" && leave()}
      />
    </form>
  );
}

/** The example can be played, but gives away neither a capture nor the answer to a check. */
function prompt({ canMove, scene: { legal, checks, turn } }: Sitting["state"]): string {
  const free = canMove && !checks.some(({ army }) => army === turn);
  const move = free && legal.find(({ captures, promotes }) => !captures && !promotes);
  return move ? t("Type a move, like {move}", { move: move.from + move.to }) : t("Type a move");
}
