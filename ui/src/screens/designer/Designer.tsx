import "../editor/editor.css";
import "./designer.css";
import { Swords, Undo2 } from "lucide";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { DesignView } from "../../bindings";
import { Button, Choice, leaveFor, Page, report, Switch, useAnswer } from "../../kit";
import { msg, t } from "../../language";
import { setter } from "../../preferences";
import { Palette, type Tool } from "../editor/Palette";
import { chooseDesign } from "../setup/NewMatch";
import { BoardFields, PawnFields } from "./BoardFields";
import { DrawnBoard } from "./DrawnBoard";
import { Fairness, useTrials } from "./Fairness";
import { Keeping } from "./Keeping";
import { Remarks } from "./Remarks";
import { Work } from "./work";

const STEPS = [
  ["board", msg("Board")],
  ["pieces", msg("Pieces")],
  ["finish", msg("Finish", "the last step of designing a board")],
] as const;

function Workbench({ work, view }: { work: Work; view: DesignView }) {
  const [step, setStep] = useState<(typeof STEPS)[number][0]>("board");
  const [tool, setTool] = useState<Tool>("move");
  const [chosen, setArmy] = useState(1);
  const trials = useTrials(view.card);
  const { draw } = work;
  const army = chosen <= view.players ? chosen : 1;
  const play = async () => {
    // A design can be played even where nothing can be saved.
    await work.keep().catch(report);
    if (view.card) chooseDesign(view.card);
    leaveFor("setup");
  };
  const actions = (
    <>
      <Button
        icon={Undo2}
        label={t("Undo")}
        disabled={work.progress.value.drawings.length < 2}
        onClick={work.undo}
      />
      <Button kind="primary" icon={Swords} disabled={!view.card} onClick={play}>
        {t(msg("Play", "start a match"))}
      </Button>
    </>
  );
  const toolOf = { board: "hole", pieces: tool, finish: "move" } as const;
  return (
    <Page title={t(msg("Designer", "of boards"))} class="editor designer" actions={actions}>
      <DrawnBoard {...{ view, draw, army }} tool={toolOf[step]} />
      <div class="bench stack">
        <Choice label={t("What to show")} options={STEPS} value={step} onChange={setStep} />
        <Remarks remarks={view.remarks} />
        {step === "board" && <BoardFields {...{ view, draw }} />}
        {step === "pieces" && (
          <>
            <Palette
              {...{ army, tool }}
              armies={Array.from({ length: view.players }, (_, index) => index + 1)}
              onArmy={(army) => setArmy(army ?? 1)}
              onTool={setTool}
              onDrop={(role, cell) =>
                draw({ type: "clear", cell }, { type: "place", cell, role, army })
              }
            />
            <PawnFields {...{ view, draw }} />
          </>
        )}
        {step === "finish" ? (
          <>
            <Fairness card={view.card} {...trials} />
            <Keeping work={work} />
          </>
        ) : (
          <div class="card">
            <Switch
              label={t("The same for every army")}
              help={t("What you do for one is done for all.")}
              value={work.forAll.value}
              onChange={setter(work.forAll)}
            />
          </div>
        )}
      </div>
    </Page>
  );
}

export function Designer({ argument }: { argument: string }) {
  const work = useMemo(() => new Work(), [argument]);
  const { fault } = useAnswer(() => work.open(argument), argument);
  useEffect(() => work.remember, [work]);
  const view = work.view.value;
  if (view) return <Workbench {...{ work, view }} />;
  return (
    <Page title={t(msg("Designer", "of boards"))}>
      {fault && (
        <p class="card fault" role="alert">
          {fault}
        </p>
      )}
    </Page>
  );
}
