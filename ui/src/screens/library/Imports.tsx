import "./imports.css";
import { FileDown } from "lucide";
import { useEffect } from "preact/hooks";
import type { ImportFailure, ImportProgress, ImportReport } from "../../bindings";
import { Button, Dialog, Icon, messageOf, report } from "../../kit";
import { countOf, figure } from "../../words";
import { importTitle } from "./cards";
import { acceptFiles, cancelImport, hovering, outcome, progress } from "./importing";

function Tally({ imported, skipped, failed }: Omit<ImportProgress, "percent">) {
  const counts = { Imported: imported, "Already here": skipped, Failed: failed };
  return (
    <dl class="tally">
      {Object.entries(counts).map(([name, count]) => (
        <div key={name}>
          <dt class="muted">{name}</dt>
          <dd>{figure(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Running({ now }: { now: ImportProgress }) {
  return (
    <Dialog title="Importing…" onClose={cancelImport} firm>
      <progress class="progress" aria-label="Read so far" max={100} value={now.percent} />
      <Tally {...now} />
      <Button onClick={cancelImport}>Cancel</Button>
    </Dialog>
  );
}

function Failures({ failures, failed }: { failures: ImportFailure[]; failed: number }) {
  const unlisted = failed - failures.length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <ul class="failures" aria-label="What could not be read" tabIndex={0}>
      {failures.map(({ file, game, line, fault }) => (
        <li key={`${file} ${game} ${line}`}>
          <span class="muted">
            {game > 0 && <b>{`Game ${figure(game)}, line ${figure(line)} · `}</b>}
            {file}
          </span>
          <p>{messageOf(fault)}</p>
        </li>
      ))}
      {unlisted > 0 && <li class="muted">And {countOf(unlisted, "other")}.</li>}
    </ul>
  );
}

function Report({ whole }: { whole: ImportReport }) {
  const { imported, skipped, failed, cancelled, stopped } = whole;
  const close = () => {
    outcome.value = undefined;
  };
  return (
    <Dialog title={importTitle(whole)} onClose={close}>
      {stopped && <p class="fault">{messageOf(stopped)}</p>}
      {(cancelled || stopped) && <p>The games read so far are kept. Import again for the rest.</p>}
      {imported + skipped + failed > 0 ? (
        <Tally {...whole} />
      ) : (
        !cancelled &&
        !stopped && <p>Games are read from PGN: tags, moves such as 1. e4, or both.</p>
      )}
      {failed > 0 && <Failures {...whole} />}
      <Button kind="primary" data-first onClick={close}>
        Done
      </Button>
    </Dialog>
  );
}

/** The drop target, and an import's progress and report. It stands beside every screen. */
export function Imports() {
  useEffect(() => {
    acceptFiles().catch(report);
  }, []);
  return (
    <>
      {hovering.value && (
        <div class="drop-target" role="status">
          <Icon of={FileDown} />
          Drop PGN files to import them
        </div>
      )}
      {progress.value && <Running now={progress.value} />}
      {outcome.value && <Report whole={outcome.value} />}
    </>
  );
}
