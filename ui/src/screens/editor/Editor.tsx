import "./editor.css";
import { Microscope, Swords, Undo2 } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { boardOf, builtInBoard } from "../../backend";
import { requests } from "../../backend/platform";
import { USUAL_OPTIONS } from "../../bindings/rules";
import { Button, go, Page, report, unescaped, useAnswer } from "../../kit";
import { msg, t } from "../../language";
import { openAnalysis } from "../replay/open";
import { remember } from "./address";
import { EditedBoard } from "./EditedBoard";
import { Palette, type Tool } from "./Palette";
import { Rights } from "./Rights";
import { Soundness } from "./Soundness";
import { Beginnings, PositionText } from "./Source";
import { draftOf, placed } from "./sketch";
import { type Sketching, useSketch } from "./useSketch";

/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 400;

function Workbench(sketching: Sketching) {
  const { sketch, sketches, edit, undo } = sketching;
  const [tool, setTool] = useState<Tool>("move");
  const [chosen, setArmy] = useState<number | null>(1);
  const count = boardOf(sketch.board)?.armies ?? 0;
  const armies = Array.from({ length: count }, (_, index) => index + 1);
  const army = (chosen === null ? count > 2 : chosen <= count) ? chosen : 1;

  const check = async () => ({ sketch, view: await requests.checkDraft(draftOf(sketch)) });
  const { value, fault } = useAnswer(check, sketch);
  const view = value?.sketch.board === sketch.board ? value.view : undefined;
  const text = view?.fen ?? view?.text ?? "";
  useEffect(() => {
    const timer = setTimeout(() => remember(sketches, text), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [sketches, text]);
  const play = () => {
    remember(sketches, text);
    go("setup", encodeURIComponent(text));
  };
  const analyse = () => {
    remember(sketches, text);
    openAnalysis({ board: sketch.board, position: text, options: USUAL_OPTIONS }).catch(report);
  };

  const unfit = !view || view.faults.length > 0 || view.over !== null;
  const actions = (
    <>
      <Button icon={Microscope} label={t("Analyse")} disabled={unfit} onClick={analyse}>
        <span class="wide-only">{t("Analyse")}</span>
      </Button>
      <Button kind="primary" icon={Swords} disabled={unfit} onClick={play}>
        {t(msg("Play", "start a match"))}
      </Button>
    </>
  );
  return (
    <Page title={t(msg("Editor", "of positions"))} class="editor" actions={actions}>
      <EditedBoard {...{ sketch, view, army, tool, edit }} onArmy={setArmy} />
      <div class="bench stack">
        <Palette
          {...{ armies, army, tool }}
          freezes={count > 2}
          onArmy={setArmy}
          onTool={setTool}
          onDrop={(role, cell) => edit((it) => placed(it, cell, { role, army }))}
        >
          <Button icon={Undo2} disabled={!undo} onClick={undo}>
            {t("Undo")}
          </Button>
        </Palette>
        {fault ? <p class="fault">{fault}</p> : <Soundness view={view} />}
        <Beginnings {...sketching} />
        <Rights {...{ armies, sketch, view }} onChange={(next) => edit(() => next)} />
        <PositionText {...sketching} text={text} />
        <p class="muted keys">
          {t(
            "With a keyboard: the arrow keys choose a square. K, Q, R, B, N and P put a king, queen, rook, bishop, knight or pawn there, and a number chooses its army. Enter picks a piece up and puts it down, and Delete removes it.",
          )}
        </p>
      </div>
    </Page>
  );
}

export function Editor({ argument }: { argument: string }) {
  const [named = "", position = ""] = argument.split("/");
  const board = builtInBoard(named)?.id ?? "classic";
  const { sketch, ...rest } = useSketch(board, unescaped(position) || null);
  return sketch ? <Workbench sketch={sketch} {...rest} /> : null;
}
