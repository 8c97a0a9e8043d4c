import {
  BookOpen,
  Bot,
  CirclePlay,
  Ellipsis,
  FastForward,
  Flag,
  Handshake,
  type IconNode,
  Lightbulb,
  Pause,
  PencilRuler,
  Play,
  Plus,
  Redo2,
  StepForward,
  Trophy,
  Undo2,
} from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { boardOf } from "../../backend";
import type { Command } from "../../bindings";
import { Button, Dialog, Emblem, go } from "../../kit";
import { msg, t } from "../../language";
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
  youOf,
} from "./sitting";
import { useFit } from "./useFit";
import type { LookBack } from "./useLookBack";

const DEEDS = {
  resign: {
    title: msg("Resign?"),
    line: msg("You give up, and your army is out of the match."),
    yes: msg("Resign"),
    yesFor: msg("Resign as {name}"),
  },
  "agree-draw": {
    title: msg("Offer a draw?"),
    line: msg("It is a draw if everyone still playing agrees."),
    yes: msg("Offer a draw"),
    yesFor: msg("Offer as {name}"),
  },
  "agree-takeback": {
    title: msg("Ask to take back your move?"),
    line: msg("Your last move is taken back if everyone agrees."),
    yes: msg("Ask the others"),
    yesFor: msg("Ask as {name}"),
  },
};

type Deed = keyof typeof DEEDS;

/** Asks before a deed, and for which army when several people share the device. */
function Confirm({ state, port, deed, onClose }: Sitting & { deed: Deed; onClose: () => void }) {
  const { title, line, yes, yesFor } = DEEDS[deed];
  const endsTeams = deed === "resign" && state.scene.options.victory === "first-fall";
  return (
    <Dialog title={t(title)} onClose={onClose}>
      <p>{t(endsTeams ? msg("You give up, and your whole team loses.") : line)}</p>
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
          {army === youOf(state) ? t(yes) : t(yesFor, { name: playerName(state.seats, army) })}
        </Button>
      ))}
    </Dialog>
  );
}

/** People at one device agree aloud. Guests are asked through the table. */
function FinishNow({ state, port, onClose }: Sitting & { onClose: () => void }) {
  const { owner, yours } = state;
  const army = livingArmies(state)[0] ?? yours[0] ?? 0;
  const finish = () => {
    onClose();
    sends(port, owner ? { type: "call" } : { type: "agree-call", army })();
  };
  const together = t(
    youOf(state) || yours.length === 0 ? "Finish the match" : "We all agree: finish",
  );
  return (
    <Dialog title={t("Finish now?")} onClose={onClose}>
      <p>
        {t("Whoever has the most points wins. A tie is a draw.")} {leadWords(state)}
      </p>
      <Button kind="primary" icon={Trophy} onClick={finish}>
        {owner ? together : t("Ask the others")}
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
  const board = boardOf(state.scene.board);
  const mayFinish =
    board?.callable &&
    !state.link &&
    !state.scene.result &&
    (state.owner || state.yours.length > 0);
  const deed = (which: Deed | "finish", icon: IconNode, text: string) => (
    <Button icon={icon} onClick={() => onChoose(which)}>
      {text}
    </Button>
  );
  return (
    <Dialog title={t("This match")} onClose={() => onChoose()}>
      {port.setPace && aisPlay(state) && <PaceField />}
      <div class="menu">
        {mayFinish && deed("finish", Trophy, t("Finish now"))}
        {mayHurry({ state, port }) && (
          <Button
            icon={FastForward}
            onClick={() => {
              onChoose();
              hurry({ state, port });
            }}
          >
            {t("Finish quickly")}
          </Button>
        )}
        {playing && deed("agree-draw", Handshake, t("Offer a draw"))}
        {playing && deed("resign", Flag, t("Resign"))}
        <Button icon={BookOpen} onClick={() => go("guide", state.scene.board)}>
          {t("Learn")}
        </Button>
        {port.design && board?.kind === "designed" && (
          <Button icon={PencilRuler} onClick={port.design}>
            {t("Open in the designer")}
          </Button>
        )}
        {port.newMatch && (
          <Button icon={Plus} onClick={port.newMatch}>
            {t("New match")}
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
  const [aiIcon, aiText] = pauses.ai ? [CirclePlay, t("Resume AI")] : [Bot, t("Pause AI")];
  const [wholeIcon, wholeText] = pauses.whole ? [Play, t("Resume all")] : [Pause, t("Pause all")];
  const bar = useFit<HTMLElement>(":scope > .button, .view-tool > .button");
  const redo = () => {
    lookBack.leave();
    sends(port, { type: "redo" })();
  };
  const watching = onlyAisPlay(state);
  // A guest has no Undo or pauses, which leaves room here for what an owner finds under More.
  const contests = !owner && livingArmies(state).length > 0;
  // In a match by link, only the person to move can add to it.
  const mayDecide = !state.link || state.canMove;
  return (
    <nav ref={bar} class="actions" aria-label={t("Match")}>
      {owner && (
        <Button
          kind="quiet"
          icon={Undo2}
          label={lookBack.shown && t("Undo to here")}
          disabled={!state.canUndo}
          onClick={lookBack.undo}
        >
          {lookBack.shown ? t(msg("To here", "short for “Undo to here”")) : t("Undo")}
        </Button>
      )}
      {owner && action(Redo2, t("Redo"), redo, state.canRedo)}
      {owner && aisPlay(state) && action(aiIcon, aiText, { type: "pause-ai", paused: !pauses.ai })}
      {owner &&
        watching &&
        action(
          StepForward,
          t(msg("Step", "lets the AI make one move")),
          { type: "step" },
          aiWaits(state),
        )}
      {owner &&
        isTimed(state) &&
        action(wholeIcon, wholeText, { type: "pause", paused: !pauses.whole }, !scene.result)}
      {contests &&
        !state.link &&
        action(Undo2, t("Take back"), () => setOpen("agree-takeback"), state.plies > 0)}
      {contests &&
        !(state.link && aisPlay(state)) &&
        action(Handshake, t(msg("Draw", "offers a draw")), () => setOpen("agree-draw"), mayDecide)}
      {contests && action(Flag, t("Resign"), () => setOpen("resign"), mayDecide)}
      {port.hint && !watching && action(Lightbulb, t("Hint"), onHint, state.canMove)}
      {children}
      {action(Ellipsis, t("More"), () => setOpen("menu"))}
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
