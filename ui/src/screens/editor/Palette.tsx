import { useSignal } from "@preact/signals";
import { Eraser, Hand, Snowflake } from "lucide";
import type { ComponentChildren } from "preact";
import type { Role } from "../../bindings";
import { PieceIcon } from "../../board";
import { armyName, Button, Emblem } from "../../kit";
import { msg, t } from "../../language";

/** What a tap on a square does. */
export type Tool = Role | "move" | "erase";

const ROLE_KEYS: Record<Role, string> = {
  king: "k",
  queen: "q",
  rook: "r",
  bishop: "b",
  knight: "n",
  pawn: "p",
};
const ROLES = Object.keys(ROLE_KEYS) as Role[];

/** The tool that a key applies to the cursor's square. */
export const toolOfKey = (key: string) =>
  key === "Delete" || key === "Backspace"
    ? "erase"
    : ROLES.find((role) => ROLE_KEYS[role] === key.toLowerCase());

/** How far a press must go to be a drag, in pixels. */
const DRAG_PX = 12;

interface Props {
  armies: number[];
  /** Null for frozen pieces. */
  army: number | null;
  tool: Tool;
  /** Whether frozen pieces are offered. */
  freezes?: boolean;
  onArmy: (army: number | null) => void;
  onTool: (tool: Tool) => void;
  onDrop: (role: Role, cell: string) => void;
  /** More buttons, beside the tools. */
  children?: ComponentChildren;
}

const cellUnder = ({ clientX, clientY }: MouseEvent) =>
  document
    .elementsFromPoint(clientX, clientY)
    .map((element) => element.getAttribute("data-cell"))
    .find(Boolean);

/** A piece to choose as the tool, or to drag onto the board. */
function Spare({ role, army, tool, onTool, onDrop }: Props & { role: Role }) {
  const press = useSignal<{ from: PointerEvent; at?: PointerEvent } | undefined>(undefined);
  const at = press.value?.at;
  const follow = (event: PointerEvent) => {
    const from = press.value?.from;
    if (from && (at || Math.hypot(event.x - from.x, event.y - from.y) > DRAG_PX)) {
      press.value = { from, at: event };
    }
  };
  const letGo = () => {
    press.value = undefined;
  };
  return (
    <Button
      label={t(
        "{role, select, king {Place a king} queen {Place a queen} rook {Place a rook} bishop {Place a bishop} knight {Place a knight} other {Place a pawn}}",
        { role },
      )}
      aria-keyshortcuts={ROLE_KEYS[role]}
      aria-pressed={tool === role}
      onPointerDown={(from) => {
        from.currentTarget.setPointerCapture(from.pointerId);
        press.value = { from };
      }}
      onPointerMove={follow}
      onPointerUp={(event) => {
        const cell = at && cellUnder(event);
        if (cell) onDrop(role, cell);
        letGo();
      }}
      onPointerCancel={letGo}
      // A drag ends in a click too.
      onClick={(event) => cellUnder(event) || onTool(role)}
    >
      <PieceIcon role={role} army={army} />
      {at && (
        <span class="carried" style={{ left: `${at.x}px`, top: `${at.y}px` }}>
          <PieceIcon role={role} army={army} />
        </span>
      )}
    </Button>
  );
}

export function Palette(props: Props) {
  const { armies, army, tool, onArmy, onTool } = props;
  return (
    <section class="card palette" aria-label={t("Pieces")}>
      <div class="palette-row">
        {armies.map((it) => (
          <Button
            key={it}
            label={t("{army} pieces", { army: armyName(it) })}
            aria-pressed={army === it}
            onClick={() => onArmy(it)}
          >
            <Emblem army={it} />
            {armies.length === 2 && armyName(it)}
          </Button>
        ))}
        {props.freezes && (
          <Button
            icon={Snowflake}
            label={t("Frozen pieces")}
            aria-pressed={army === null}
            onClick={() => onArmy(null)}
          />
        )}
      </div>
      <div class="palette-row spares">
        {ROLES.map((role) => (
          <Spare key={role} role={role} {...props} />
        ))}
      </div>
      <div class="palette-row worded">
        <Button icon={Hand} aria-pressed={tool === "move"} onClick={() => onTool("move")}>
          {t(msg("Move", "the tool that moves a piece"))}
        </Button>
        <Button icon={Eraser} aria-pressed={tool === "erase"} onClick={() => onTool("erase")}>
          {t(msg("Remove", "the tool that takes a piece off"))}
        </Button>
        {props.children}
      </div>
    </section>
  );
}
