import type { ImportProgress, ImportRemark } from "../../bindings";
import { Button, Dialog, messageOf, type Options, Select } from "../../kit";
import { isolated } from "../../kit/userText";
import { countOf, figure } from "../../words";
import { importTitle } from "./cards";
import { importAgain, type Outcome, outcome, pasted } from "./importing";

const ENCODINGS: Options<string> = [
  ["utf-8", "Unicode (UTF-8)"],
  ["utf-16le", "Unicode (UTF-16)"],
  ["utf-16be", "Unicode (UTF-16, big-endian)"],
  ["windows-1252", "Western European (Windows-1252)"],
  ["macintosh", "Western European (old Mac)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["iso-8859-2", "Central European (ISO 8859-2)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["koi8-r", "Cyrillic (KOI8-R)"],
  ["ibm866", "Cyrillic (DOS)"],
  ["windows-1257", "Baltic (Windows-1257)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["windows-1254", "Turkish (Windows-1254)"],
  ["windows-1255", "Hebrew (Windows-1255)"],
  ["windows-1256", "Arabic (Windows-1256)"],
  ["windows-1258", "Vietnamese (Windows-1258)"],
  ["gb18030", "Chinese, simplified (GB 18030)"],
  ["big5", "Chinese, traditional (Big5)"],
  ["shift_jis", "Japanese (Shift JIS)"],
  ["euc-kr", "Korean (EUC-KR)"],
];

export function Tally({ imported, skipped, failed }: Omit<ImportProgress, "percent">) {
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

function placeOf({ game, line }: ImportRemark) {
  if (game > 0) return `Game ${figure(game)}, line ${figure(line)} · `;
  return line > 0 ? `Line ${figure(line)} · ` : "";
}

function Remarks({ kind, listed, count }: { kind: string; listed: ImportRemark[]; count: number }) {
  const unlisted = count - listed.length;
  return (
    <>
      {listed.map((remark, index) => {
        const { file, players, kept, fault } = remark;
        return (
          <li key={index} class={kind}>
            <span class="muted">
              <b>{placeOf(remark)}</b>
              {isolated(file)}
            </span>
            {players.length > 0 && (
              <b>{players.map(isolated).join(players.length === 2 ? " vs " : ", ")}</b>
            )}
            <p>
              {messageOf(fault)}
              {kept !== null &&
                `. It is kept up to ply ${figure(kept)}, with the rest as a comment.`}
            </p>
          </li>
        );
      })}
      {unlisted > 0 && <li class={`${kind} muted`}>And {countOf(unlisted, "other")}.</li>}
    </>
  );
}

function EncodingChoice({ doubtfulFiles, encoding = "" }: Outcome) {
  return (
    <div class="encoding">
      <span>Wrong letters in the names?</span>
      <Select
        label="Read again as"
        options={encoding ? ENCODINGS : [["", "Read again as…"], ...ENCODINGS]}
        value={encoding}
        onChange={(chosen) => importAgain(doubtfulFiles, chosen)}
      />
    </div>
  );
}

/** What came of an import. */
export function Report({ whole }: { whole: Outcome }) {
  const { imported, skipped, annotated, failed, warned, cancelled, stopped, text } = whole;
  const close = () => {
    outcome.value = undefined;
  };
  const mend = (text: string) => {
    close();
    pasted.value = { text };
  };
  return (
    <Dialog title={importTitle(whole)} onClose={close}>
      {stopped && <p class="fault">{messageOf(stopped)}</p>}
      {(cancelled || stopped) && <p>The games read so far are kept. Import again for the rest.</p>}
      {imported + skipped + failed > 0 ? (
        <Tally {...whole} />
      ) : (
        !cancelled &&
        !stopped &&
        !whole.profiles && <p>Games are read from PGN: tags, moves such as 1. e4, or both.</p>
      )}
      {annotated > 0 && <p>New notes were added to {countOf(annotated, "game")} already here.</p>}
      {whole.profiles > 0 && <p>{countOf(whole.profiles, "player")} came with it.</p>}
      {failed + warned > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <ul class="remarks" aria-label="Failures and doubts" tabIndex={0}>
          <Remarks kind="failure" listed={whole.failures} count={failed} />
          <Remarks kind="doubt" listed={whole.warnings} count={warned} />
        </ul>
      )}
      {whole.doubtfulFiles.length > 0 && <EncodingChoice {...whole} />}
      {text && (failed > 0 || stopped) && (
        <Button onClick={() => mend(text)}>Edit the pasted text</Button>
      )}
      <Button kind="primary" data-first onClick={close}>
        Done
      </Button>
    </Dialog>
  );
}
