import {
  BookOpen,
  Bot,
  Ellipsis,
  FastForward,
  Flag,
  Handshake,
  type IconNode,
  Lightbulb,
  Pause,
  Play,
  Plus,
  Redo2,
  StepForward,
  Trophy,
  Undo2,
} from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { boards } from "../../backend";
import type { Command } from "../../bindings";
import { Button, Dialog, Emblem, go } from "../../kit";
import { t } from "../../language";
import { playerName } from "../../words";
import { PaceField } from "../settings/PaceField";
import { hurry, mayHurry } from "./pace";
import { leadWords } from "./points";
import {
  aisPlay,
  aiWaits,
  isTimed,
  livingArmies,
  onlyAisPlay,
  type Sitting,
  sends,
} from "./sitting";
import type { LookBack } from "./useLookBack";

const DEEDS = {
  resign: { title: "Resign?", line: "The army falls, and its match is over.", verb: "Resign" },
  "agree-draw": {
    title: "Offer a draw?",
    line: "It is a draw if every army still playing agrees.",
    verb: "Offer",
  },
  "agree-takeback": {
    title: "Ask for a takeback?",
    line: "Your latest move is taken back if everyone agrees.",
    verb: "Ask",
  },
};

type Deed = keyof typeof DEEDS;

/** Asks before a deed, and for which army when several people share the device. */
function Confirm({ state, port, deed, onClose }: Sitting & { deed: Deed; onClose: () => void }) {
  const { title, line, verb } = DEEDS[deed];
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{line}</p>
      {livingArmies(state).map((army) => (
        <Button
          key={army}
          kind={deed === "resign" ? "danger" : "plain"}
          onClick={() => {
            onClose();
            sends(port, { type: deed, army })();
          }}
        >
          <Emblem army={army} />
          {verb} as {playerName(state.seats, army)}
        </Button>
      ))}
    </Dialog>
  );
}

/** People at one device agree aloud. Guests are asked through the table. */
function FinishNow({ state, port, onClose }: Sitting & { onClose: () => void }) {
  const { owner, yours, scene, seats } = state;
  const army = livingArmies(state)[0] ?? yours[0] ?? 0;
  const finish = () => {
    onClose();
    sends(port, owner ? { type: "call" } : { type: "agree-call", army })();
  };
  const together = yours.length > 1 ? "We all agree: finish" : "Finish the match";
  return (
    <Dialog title="Finish now?" onClose={onClose}>
      <p>The most points win, and a shared lead is a draw. {leadWords(scene, seats)}</p>
      <Button kind="primary" icon={Trophy} onClick={finish}>
        {owner ? together : "Ask the others"}
      </Button>
    </Dialog>
  );
}

interface MenuProps extends Sitting {
  onChoose: (deed?: Deed | "finish") => void;
  children?: ComponentChildren;
}

function Menu({ state, port, onChoose, children }: MenuProps) {
  const playing = state.owner && livingArmies(state).length > 0;
  const callable = boards.find(({ id }) => id === state.scene.board)?.callable;
  const mayFinish = callable && !state.scene.result && (state.owner || state.yours.length > 0);
  const deed = (which: Deed | "finish", icon: IconNode, text: string) => (
    <Button icon={icon} onClick={() => onChoose(which)}>
      {text}
    </Button>
  );
  return (
    <Dialog title="This match" onClose={() => onChoose()}>
      {port.setPace && aisPlay(state) && <PaceField />}
      <div class="menu">
        {mayFinish && deed("finish", Trophy, "Finish now")}
        {mayHurry({ state, port }) && (
          <Button
            icon={FastForward}
            onClick={() => {
              onChoose();
              hurry({ state, port });
            }}
          >
            Finish quickly
          </Button>
        )}
        {playing && deed("agree-draw", Handshake, "Offer a draw")}
        {playing && deed("resign", Flag, "Resign")}
        <Button icon={BookOpen} onClick={() => go("guide", state.scene.board)}>
          {t("Learn")}
        </Button>
        {port.newMatch && (
          <Button icon={Plus} onClick={port.newMatch}>
            New match
          </Button>
        )}
        {children}
      </div>
    </Dialog>
  );
}

interface Props extends Sitting {
  lookBack: LookBack;
  onHint: () => void;
  /** More buttons for the menu. */
  menu?: ComponentChildren;
  /** The board's tool. */
  children: ComponentChildren;
}

export function Actions({ lookBack, onHint, menu, children, ...sitting }: Props) {
  const { state, port } = sitting;
  const { owner, pauses, scene } = state;
  const [open, setOpen] = useState<Deed | "finish" | "menu">();
  const action = (icon: IconNode, text: string, run: Command | (() => void), enabled = true) => (
    <Button
      kind="quiet"
      icon={icon}
      disabled={!enabled}
      onClick={typeof run === "function" ? run : sends(port, run)}
    >
      {text}
    </Button>
  );
  const [aiIcon, aiText] = pauses.ai ? [Play, "Resume AI"] : [Bot, "Pause AI"];
  const [wholeIcon, wholeText] = pauses.whole ? [Play, "Resume all"] : [Pause, "Pause all"];
  const redo = () => {
    lookBack.leave();
    sends(port, { type: "redo" })();
  };
  const watching = onlyAisPlay(state);
  // A guest has no Undo or pauses, which leaves room here for what an owner finds under More.
  const contests = !owner && livingArmies(state).length > 0;
  return (
    <nav class="actions" aria-label="Match">
      {owner && (
        <Button
          kind="quiet"
          icon={Undo2}
          label={lookBack.shown && "Undo to here"}
          disabled={!state.canUndo}
          onClick={lookBack.undo}
        >
          {lookBack.shown ? "To here" : "Undo"}
        </Button>
      )}
      {owner && action(Redo2, "Redo", redo, state.canRedo)}
      {owner && aisPlay(state) && action(aiIcon, aiText, { type: "pause-ai", paused: !pauses.ai })}
      {owner && watching && action(StepForward, "Step", { type: "step" }, aiWaits(state))}
      {owner &&
        isTimed(state) &&
        action(wholeIcon, wholeText, { type: "pause", paused: !pauses.whole }, !scene.result)}
      {contests && action(Undo2, "Takeback", () => setOpen("agree-takeback"), state.plies > 0)}
      {contests && action(Handshake, "Draw", () => setOpen("agree-draw"))}
      {contests && action(Flag, "Resign", () => setOpen("resign"))}
      {port.hint && !watching && action(Lightbulb, "Hint", onHint, state.canMove)}
      {children}
      {action(Ellipsis, "More", () => setOpen("menu"))}
      {open === "menu" && (
        <Menu {...sitting} onChoose={setOpen}>
          {menu}
        </Menu>
      )}
      {open === "finish" && <FinishNow {...sitting} onClose={() => setOpen(undefined)} />}
      {open && open !== "menu" && open !== "finish" && (
        <Confirm {...sitting} deed={open} onClose={() => setOpen(undefined)} />
      )}
    </nav>
  );
}
