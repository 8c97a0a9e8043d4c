import { ArrowUpToLine, PenLine, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import type { NodeView } from "../../bindings";
import { armyName, Button, Dialog } from "../../kit";
import { type Message, msg, t } from "../../language";
import { unmirrored } from "../../language/moves";
import { dropDraft, keepDraft } from "./draft";
import { moveName } from "./moments";
import type { Playhead } from "./playhead";
import { canDelete, canPromote } from "./tree";

const COMMENT_CHARS = 10_000;

type Glyph = readonly [number: number, sign: string, meaning: Message, army?: number];

const [WINNING, BETTER] = [msg("{army} is winning"), msg("{army} is better")];

/** A move has at most one of each row. */
const GLYPHS: Glyph[][] = [
  [
    [3, "!!", msg("Brilliant move")],
    [1, "!", msg("Good move")],
    [5, "!?", msg("Interesting move")],
    [6, "?!", msg("Doubtful move")],
    [2, "?", msg("Mistake")],
    [4, "??", msg("Big mistake")],
  ],
  [
    [18, "+-", WINNING, 1],
    [16, "±", BETTER, 1],
    [10, "=", msg("The position is even")],
    [13, "∞", msg("The position is unclear")],
    [17, "∓", BETTER, 2],
    [19, "-+", WINNING, 2],
  ],
];

function toggled(signs: number[], row: Glyph[], chosen: number): number[] {
  const others = signs.filter((sign) => !row.some(([number]) => number === sign));
  return signs.includes(chosen) ? others : [...others, chosen].sort((one, other) => one - other);
}

interface TextProps {
  label: string;
  value: string;
  rows: number;
  onChange: (value: string) => void;
}

function Text({ label, value, rows, onChange }: TextProps) {
  return (
    <textarea
      class="input"
      aria-label={label}
      placeholder={label}
      // On a touch screen, the keyboard would cover the glyphs.
      data-first={matchMedia("(pointer: fine)").matches || undefined}
      maxLength={COMMENT_CHARS}
      {...{ value, rows }}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

interface Props {
  head: Playhead;
  node: NodeView;
  onDraw: () => void;
  onClose: () => void;
}

/** All that can be done to the present move. However it is closed, what was typed is saved. */
export function Annotate({ head, node, onDraw, onClose }: Props) {
  const [{ lead, comment }, setTexts] = useState({ lead: node.lead, comment: node.comment });
  const type = (part: { lead: string } | { comment: string }) => {
    const texts = { lead, comment, ...part };
    setTexts(texts);
    keepDraft(head, texts);
  };
  const [{ open, card }, path, move] = [head.view.value, head.path.value, node.played];
  const save = (signs = node.signs) => head.edit({ type: "annotate", lead, comment, signs });
  const [refused, setRefused] = useState(false);
  // After a refusal it stays open once, so that the text can be copied or saved later.
  const closing = (then?: () => unknown) => async () => {
    const saved = await save();
    setRefused(!saved);
    if (saved) dropDraft();
    if (saved || refused) onClose();
    if (saved) then?.();
  };
  // The verdicts on a position name two sides.
  const rows = GLYPHS.slice(0, card.seats.length === 2 ? 2 : 1);
  return (
    <Dialog title={moveName(move) || t("This position")} onClose={closing()}>
      {move &&
        rows.map((row, index) => (
          <div key={index} class="glyph-row">
            {row.map(([number, sign, meaning, army = 0]) => (
              <Button
                key={number}
                label={`${sign} ${t(meaning, { army: armyName(army) })}`}
                aria-pressed={node.signs.includes(number)}
                onClick={() => save(toggled(node.signs, row, number))}
              >
                {unmirrored(sign)}
              </Button>
            ))}
          </div>
        ))}
      {node.lead && (
        <Text
          label={t("Before the move")}
          rows={1}
          value={lead}
          onChange={(lead) => type({ lead })}
        />
      )}
      <Text
        label={t(msg("Comment", "noun"))}
        rows={3}
        value={comment}
        onChange={(comment) => type({ comment })}
      />
      {refused && <p class="fault">{t("This is not saved. Closing again tries once more.")}</p>}
      <div class="row spread">
        <Button icon={PenLine} onClick={closing(onDraw)}>
          {t("Draw arrows")}
        </Button>
        {canPromote(path, open) && (
          <Button icon={ArrowUpToLine} onClick={closing(() => head.edit({ type: "promote" }))}>
            {t("Move this line up")}
          </Button>
        )}
        {canDelete(path, open) && (
          <Button
            kind="danger"
            icon={Trash2}
            onClick={closing(() => head.edit({ type: "delete" }))}
          >
            {t("Delete from here")}
          </Button>
        )}
      </div>
      <Button kind="primary" onClick={closing()}>
        {t("Done")}
      </Button>
    </Dialog>
  );
}
