import "./setup.css";
import type { Signal } from "@preact/signals";
import { Swords } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backend, boards } from "../../backend";
import type { BoardInfo, Scene, Seat, Start } from "../../bindings";
import { Thumbnail } from "../../board";
import { Button, Page, report, Switch, useAnswer } from "../../kit";
import { preference, preferences, setter } from "../../preferences";
import { BoardPicker } from "./BoardPicker";
import { ClockFields } from "./ClockFields";
import { isPlan, type Plan, startOf, USUAL_LEVEL, USUAL_PLAN } from "./plan";
import { RuleFields } from "./RuleFields";
import { SeatFields } from "./SeatFields";

const matchPlan = preference("setup", USUAL_PLAN, isPlan);

const changer = (plan: Signal<Plan>) => (part: Partial<Plan>) => {
  plan.value = { ...plan.value, ...part };
};

/** People take the first seats, and AIs the rest. */
function seatPeople(count: number) {
  const seat = ({ name }: Seat, index: number) => ({
    name,
    level: index < count ? null : USUAL_LEVEL,
  });
  changer(matchPlan)({ seats: matchPlan.value.seats.map(seat) });
}

export interface SeatsProps {
  start: Start;
  /** The start as Rust has set it up. */
  scene?: Scene;
}

function MatchSeats({ start, scene }: SeatsProps) {
  const allPeople = start.seats.every(({ level }) => level === null);
  return (
    <>
      <div class="row">
        <h2 class="field-words">Seats</h2>
        <Button onClick={() => seatPeople(allPeople ? 1 : matchPlan.value.seats.length)}>
          {allPeople ? "One against AIs" : "All people"}
        </Button>
      </div>
      <SeatFields
        eager
        seats={start.seats}
        scene={scene}
        onChange={(army, seat) =>
          changer(matchPlan)({ seats: matchPlan.value.seats.with(army - 1, seat) })
        }
      />
    </>
  );
}

interface PositionProps {
  text: string;
  fault?: string;
  onInput: (text: string) => void;
}

function PositionField({ text, fault, onInput }: PositionProps) {
  return (
    <section class="card stack">
      <h2>Start from a position</h2>
      <textarea
        class="input"
        rows={2}
        aria-label="A FEN or a position text"
        placeholder="Paste a FEN or a position text, if you like"
        aria-invalid={fault !== undefined}
        aria-describedby="position-fault"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {fault && (
        <p id="position-fault" class="fault" role="alert">
          {fault}
        </p>
      )}
    </section>
  );
}

function Form({
  board,
  plan,
  title,
  verb,
  seats,
  onStart,
  children,
}: FormProps & { board: BoardInfo }) {
  const change = changer(plan);
  const [pasted, setPasted] = useState("");
  const [starting, setStarting] = useState(false);
  const start = startOf(plan.value, board, pasted.trim() || null);
  const request = { board: board.id, position: start.position, options: start.options, moves: [] };
  const { value, fault } = useAnswer(() => backend.sandbox(request), request);
  const scene = value?.scene;
  // A pasted position names its own board.
  useEffect(() => {
    if (scene && start.position) change({ board: scene.board });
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
      <figure class="preview" role="img" aria-label={`Preview of the ${board.title} board`}>
        {scene && <Thumbnail key={scene.board} board={scene.board} pieces={scene.pieces} />}
      </figure>
      <div class="choices stack">
        <section class="card stack">
          <BoardPicker board={board} onChange={chooseBoard} />
        </section>
        <section class="card stack">
          {seats({ start, scene })}
          <Switch
            label="Table mode"
            help="For a device lying flat: everything faces its own player."
            value={tableMode.value}
            onChange={setter(tableMode)}
          />
        </section>
        <section class="card stack">
          <h2>Rules</h2>
          <RuleFields
            board={board}
            options={start.options}
            onChange={(options) => change({ options })}
          />
          <ClockFields clock={start.clock} onChange={(clock) => change({ clock })} />
        </section>
        {children}
        <PositionField text={pasted} fault={fault} onInput={setPasted} />
      </div>
    </Page>
  );
}

interface Props {
  onStart: (start: Start) => Promise<unknown>;
}

interface FormProps extends Props {
  plan: Signal<Plan>;
  title: string;
  verb: string;
  seats: (shown: SeatsProps) => ComponentChildren;
  /** More cards, after the rules. */
  children?: ComponentChildren;
}

/** The form for a match, which a room's tables use too. */
export function SetupForm(props: FormProps) {
  const board = boards.find(({ id }) => id === props.plan.value.board) ?? boards[0];
  return board ? <Form board={board} {...props} /> : null;
}

export function Setup({ onStart }: Props) {
  const seats = (shown: SeatsProps) => <MatchSeats {...shown} />;
  return (
    <SetupForm title="New match" verb="Start match" plan={matchPlan} {...{ seats, onStart }} />
  );
}
