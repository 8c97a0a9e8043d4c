import type { ImportProgress, ImportRemark } from "../../bindings";
import { Button, Dialog, messageOf, Select } from "../../kit";
import { isolated } from "../../kit/userText";
import { type Message, msg, t } from "../../language";
import { figure } from "../../words";
import { importTitle, rivalsWords } from "./cards";
import { importAgain, type Outcome, outcome, pasted } from "./importing";

const ENCODINGS: [id: string, alphabet: Message, name: string][] = [
  ["utf-8", msg("Any alphabet"), "UTF-8"],
  ["utf-16le", msg("Any alphabet"), "UTF-16"],
  ["utf-16be", msg("Any alphabet"), "UTF-16BE"],
  ["windows-1252", msg("Western European", "alphabet"), "Windows-1252"],
  ["macintosh", msg("Western European", "alphabet"), "Mac OS"],
  ["windows-1250", msg("Central European", "alphabet"), "Windows-1250"],
  ["iso-8859-2", msg("Central European", "alphabet"), "ISO 8859-2"],
  ["windows-1251", msg("Cyrillic", "alphabet"), "Windows-1251"],
  ["koi8-r", msg("Cyrillic", "alphabet"), "KOI8-R"],
  ["ibm866", msg("Cyrillic", "alphabet"), "DOS"],
  ["windows-1257", msg("Baltic", "alphabet"), "Windows-1257"],
  ["windows-1253", msg("Greek", "alphabet"), "Windows-1253"],
  ["windows-1254", msg("Turkish", "alphabet"), "Windows-1254"],
  ["windows-1255", msg("Hebrew", "alphabet"), "Windows-1255"],
  ["windows-1256", msg("Arabic", "alphabet"), "Windows-1256"],
  ["windows-1258", msg("Vietnamese", "alphabet"), "Windows-1258"],
  ["gb18030", msg("Chinese, simplified", "alphabet"), "GB 18030"],
  ["big5", msg("Chinese, traditional", "alphabet"), "Big5"],
  ["shift_jis", msg("Japanese", "alphabet"), "Shift JIS"],
  ["euc-kr", msg("Korean", "alphabet"), "EUC-KR"],
];

export function Tally({ imported, skipped, failed }: Omit<ImportProgress, "percent">) {
  const counts = [
    [t(msg("Imported", "games")), imported],
    [t(msg("Already here", "games")), skipped],
    [t(msg("Failed", "games")), failed],
  ] as const;
  return (
    <dl class="tally">
      {counts.map(([name, count]) => (
        <div key={name}>
          <dt class="muted">{name}</dt>
          <dd>{figure(count)}</dd>
        </div>
      ))}
    </dl>
  );
}

function placeOf({ game, line }: ImportRemark) {
  if (game > 0) return `${t("Game {game, number}, line {line, number}", { game, line })} · `;
  return line > 0 ? `${t("Line {line, number}", { line })} · ` : "";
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
            {players.length > 0 && <b>{rivalsWords(players.map(isolated))}</b>}
            <p>
              {messageOf(fault)}
              {kept !== null &&
                ` ${t("{kept, plural, =0 {Its moves are kept as a comment.} one {Its first move is kept, with the rest as a comment.} other {Its first # moves are kept, with the rest as a comment.}}", { kept })}`}
            </p>
          </li>
        );
      })}
      {unlisted > 0 && (
        <li class={`${kind} muted`}>
          {t("{count, plural, one {And # other.} other {And # others.}}", { count: unlisted })}
        </li>
      )}
    </>
  );
}

function EncodingChoice({ doubtfulFiles, encoding = "" }: Outcome) {
  const options = ENCODINGS.map(
    ([id, alphabet, name]) => [id, `${t(alphabet)} (${name})`] as const,
  );
  return (
    <div class="encoding">
      <span>{t("Wrong letters in the names?")}</span>
      <Select
        label={t("Read again as")}
        options={encoding ? options : [["", t("Read again as…")], ...options]}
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
      {(cancelled || stopped) && (
        <p>{t("The games read so far are kept. Import again for the rest.")}</p>
      )}
      {imported + skipped + failed > 0 ? (
        <Tally {...whole} />
      ) : (
        !cancelled &&
        !stopped &&
        !whole.profiles && <p>{t("Games must be written in PGN, with moves such as 1. e4.")}</p>
      )}
      {annotated > 0 && (
        <p>
          {t(
            "{count, plural, one {New notes were added to # game that you had already.} other {New notes were added to # games that you had already.}}",
            { count: annotated },
          )}
        </p>
      )}
      {whole.profiles > 0 && (
        <p>
          {t("{count, plural, one {# player came with it.} other {# players came with it.}}", {
            count: whole.profiles,
          })}
        </p>
      )}
      {failed + warned > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <ul class="remarks" aria-label={t("Problems")} tabIndex={0}>
          <Remarks kind="failure" listed={whole.failures} count={failed} />
          <Remarks kind="doubt" listed={whole.warnings} count={warned} />
        </ul>
      )}
      {whole.doubtfulFiles.length > 0 && <EncodingChoice {...whole} />}
      {text && (failed > 0 || stopped) && (
        <Button onClick={() => mend(text)}>{t("Edit the pasted text")}</Button>
      )}
      <Button kind="primary" data-first onClick={close}>
        {t("Done")}
      </Button>
    </Dialog>
  );
}
