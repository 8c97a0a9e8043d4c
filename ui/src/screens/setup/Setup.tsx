import "./setup.css";
import type { Signal } from "@preact/signals";
import { Swords } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backend, boardOf, boards, builtInBoard, loadBoard } from "../../backend";
import type { BoardInfo, DesignCard, Seat } from "../../bindings";
import { Thumbnail } from "../../board";
import { Button, Page, report, Switch, useAnswer } from "../../kit";
import { t } from "../../language";
import { preferences, setter } from "../../preferences";
import { overWords } from "../editor/overWords";
import { BoardPicker } from "./BoardPicker";
import { Folds } from "./Folds";
import { GoalPicker } from "./GoalPicker";
import { PositionField } from "./PositionField";
import { type Plan, type PlannedSeat, startOf, termsOf, withBoard, withVictory } from "./plan";
import { Seats } from "./Seats";
import { armiesWhere, isPerson, withSuggestions } from "./seating";
import type { Chosen } from "./tables";
import { useShuffle } from "./useShuffle";

function Form(props: FormProps & { board: BoardInfo }) {
  const { board, plan, suggestions, way, onSeated, onStart, onEdit, onDesign } = props;
  const { position: given = "", ownDesigns = [] } = props;
  const change = (part: Partial<Plan>) => {
    plan.value = { ...plan.value, ...part };
  };
  const completed = withSuggestions(plan.value, board.armies, suggestions(board));
  const seats = completed.seats.slice(0, board.armies);
  const { verb, allowsHelp = true, isTimed = true, fields, cards } = way(seats);
  const [pasted, setPasted] = useState(given);
  const [starting, setStarting] = useState(false);
  const { value: gallery, fault: noGallery } = useAnswer(backend.gallery);
  const designed = board.kind === "designed" ? plan.value.design?.position : undefined;
  const shuffled = useShuffle(board, plan.value.shuffled === true);
  const start = startOf(completed, board, pasted.trim() || designed || shuffled || null);
  const { position, options, handicaps } = start;
  const oneSide = options.sides !== null && new Set(options.sides).size < 2;
  const shown = oneSide ? { ...options, sides: null } : options;
  const request = { board: board.id, position, options: shown, handicaps, moves: [] };
  const { value, fault: refusal } = useAnswer(() => backend.sandbox(request), request);
  const fault = oneSide ? t("Choose at least two different teams.") : refusal;
  const aboutPosition = pasted.trim() !== "" && !oneSide;
  const scene = value?.scene;
  const turnTo = async (id: string, design?: { position: string }) => {
    await loadBoard(id);
    change(withBoard(plan.value, id, design));
  };
  // A pasted position names its own board.
  useEffect(() => {
    if (scene && pasted.trim())
      turnTo(scene.board, builtInBoard(scene.board) ? undefined : { position: scene.text });
  }, [scene]);
  const begin = () => {
    setStarting(true);
    const isHelped = (seat: PlannedSeat, army: number) =>
      allowsHelp && isPerson(seat) && termsOf(completed)[army - 1]?.help;
    onStart({ start, seats, helped: armiesWhere(seats, isHelped) })
      .catch(report)
      .finally(() => setStarting(false));
  };
  const chooseBoard = (id: string, design?: DesignCard) => {
    setPasted("");
    turnTo(id, design);
  };
  const { tableMode } = preferences;
  const startButton = (
    <Button
      kind="primary"
      icon={Swords}
      disabled={starting || fault !== undefined || shuffled === undefined}
      onClick={begin}
    >
      {verb}
    </Button>
  );
  // The boards would slide under a finger if the designs came later.
  if (!gallery && !noGallery) return null;
  return (
    <Page title={t("New match")} class="setup" actions={startButton}>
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
            people={start.seats.filter(isPerson).length}
            onChange={(victory) => change(withVictory(plan.value, board, victory))}
          />
          <BoardPicker
            board={board}
            onDesign={onDesign && ((design) => onDesign(pasted.trim(), design))}
            position={designed}
            designs={[...ownDesigns, ...(gallery ?? [])]}
            onChange={chooseBoard}
          />
          {board.shuffles && (
            <Switch
              label={t("Shuffle the back row")}
              help={t("The same new order for everyone, as in Chess960.")}
              value={plan.value.shuffled === true}
              onChange={(shuffled) => change({ shuffled })}
            />
          )}
        </section>
        <section class="card stack">
          <Seats {...{ plan, seats, scene, allowsHelp, onSeated }} />
          {fields}
          <Switch
            label={t("Table mode")}
            help={t("For a device lying flat: everything faces its own player.")}
            value={tableMode.value}
            onChange={setter(tableMode)}
          />
        </section>
        {cards}
        <Folds {...{ board, start, isTimed }} plan={plan.value} onChange={change} />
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

/** What follows from where the match is played. */
export interface Way {
  /** The words of the button that starts it. */
  verb: string;
  allowsHelp?: boolean;
  isTimed?: boolean;
  /** More fields under the seats, and more cards after them. */
  fields?: ComponentChildren;
  cards?: ComponentChildren;
}

interface FormProps {
  onStart: (chosen: Chosen) => Promise<unknown>;
  /** A position text or a FEN to begin with, as if it had been pasted. */
  position?: string;
  /** With it, the position can be taken to the editor. */
  onEdit?: (board: string, position: string | null) => void;
  /** With these, the player’s own designs are offered, and the way to the designer. */
  ownDesigns?: DesignCard[];
  onDesign?: (pasted: string, design?: DesignCard) => void;
  plan: Signal<Plan>;
  way: (seats: PlannedSeat[]) => Way;
  /** The characters for the seats that are left to be suggested. */
  suggestions: (board: BoardInfo) => Seat[];
  onSeated?: () => void;
}

/** The one form for a match: at this device, with friends, or at a table in a room. */
export function SetupForm(props: FormProps) {
  const { board: id, design } = props.plan.value;
  const board = (design ? boardOf(id) : builtInBoard(id)) ?? boards[0];
  return board ? <Form board={board} {...props} /> : null;
}
