import "./setup.css";
import type { Signal } from "@preact/signals";
import { Swords } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backend, boards } from "../../backend";
import type { BoardInfo, Scene, Start } from "../../bindings";
import { Thumbnail } from "../../board";
import { Button, Page, report, Switch, useAnswer } from "../../kit";
import { t } from "../../language";
import { preferences, setter } from "../../preferences";
import { overWords } from "../editor/overWords";
import { BoardPicker } from "./BoardPicker";
import { Folds } from "./Folds";
import { GoalPicker } from "./GoalPicker";
import { PositionField } from "./PositionField";
import { type Plan, startOf } from "./plan";
import { isPerson } from "./seating";

export interface SeatsProps {
  /** With all that was left open filled in. */
  plan: Plan;
  start: Start;
  /** The start as Rust has set it up. */
  scene?: Scene;
}

const peopleIn = ({ seats }: Start) => seats.filter(isPerson).length;

function Form({
  board,
  plan,
  title,
  verb,
  seats,
  people = peopleIn,
  complete = (planned) => planned,
  onStart,
  position: given = "",
  onEdit,
  children,
}: FormProps & { board: BoardInfo }) {
  const change = (part: Partial<Plan>) => {
    plan.value = { ...plan.value, ...part };
  };
  const completed = complete(plan.value);
  const [pasted, setPasted] = useState(given);
  const [starting, setStarting] = useState(false);
  const start = startOf(completed, board, pasted.trim() || null);
  const { position, options, handicaps } = start;
  const oneSide = options.sides !== null && new Set(options.sides).size < 2;
  const shown = oneSide ? { ...options, sides: null } : options;
  const request = { board: board.id, position, options: shown, handicaps, moves: [] };
  const { value, fault: refusal } = useAnswer(() => backend.sandbox(request), request);
  const fault = oneSide ? t("Choose at least two different teams.") : refusal;
  const aboutPosition = position !== null && !oneSide;
  const scene = value?.scene;
  // A pasted position names its own board.
  useEffect(() => {
    if (scene && position) change({ board: scene.board });
  }, [scene]);
  const begin = () => {
    setStarting(true);
    onStart(start)
      .catch(report)
      .finally(() => setStarting(false));
  };
  const chooseBoard = ({ id }: BoardInfo) => {
    setPasted("");
    change({ board: id });
  };
  const { tableMode } = preferences;
  const startButton = (
    <Button kind="primary" icon={Swords} disabled={starting || fault !== undefined} onClick={begin}>
      {verb}
    </Button>
  );
  return (
    <Page title={title} class="setup" actions={startButton}>
      <figure
        class="preview"
        role="img"
        aria-label={t("Preview of the {board} board", { board: board.title })}
      >
        {scene && <Thumbnail key={scene.board} board={scene.board} pieces={scene.pieces} />}
      </figure>
      <div class="choices stack">
        {fault && !aboutPosition && (
          <p class="card fault pinned" role="alert">
            {fault}
          </p>
        )}
        {position && !fault && value?.over && (
          <p class="card fault pinned" role="alert">
            {overWords(value.over)}
          </p>
        )}
        <section class="card stack">
          <GoalPicker
            {...{ board, options }}
            people={people(start)}
            onChange={(victory) => change({ options: { ...plan.value.options, victory } })}
          />
          <BoardPicker board={board} onChange={chooseBoard} />
        </section>
        <section class="card stack">
          {seats({ plan: completed, start, scene })}
          <Switch
            label={t("Table mode")}
            help={t("For a device lying flat: everything faces its own player.")}
            value={tableMode.value}
            onChange={setter(tableMode)}
          />
        </section>
        <Folds {...{ board, start }} plan={plan.value} onChange={change} />
        {children}
        <PositionField
          text={pasted}
          fault={aboutPosition ? fault : undefined}
          onInput={setPasted}
          onEdit={onEdit && (() => onEdit(board.id, position))}
        />
      </div>
    </Page>
  );
}

interface FormProps {
  onStart: (start: Start) => Promise<unknown>;
  /** A position text or a FEN to begin with, as if it had been pasted. */
  position?: string;
  /** With it, the position can be taken to the editor. */
  onEdit?: (board: string, position: string | null) => void;
  plan: Signal<Plan>;
  title: string;
  verb: string;
  seats: (shown: SeatsProps) => ComponentChildren;
  /** How many seats are people's, where the plan's own seats do not say. */
  people?: (start: Start) => number;
  /** Fills in what the plan leaves open. */
  complete?: (plan: Plan) => Plan;
  /** More cards, after the rules. */
  children?: ComponentChildren;
}

/** The form for a match, which a room's tables use too. */
export function SetupForm(props: FormProps) {
  const board = boards.find(({ id }) => id === props.plan.value.board) ?? boards[0];
  return board ? <Form board={board} {...props} /> : null;
}
