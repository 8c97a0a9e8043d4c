import "./library.css";
import { ClipboardPaste, FolderOpen } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { boardKinds } from "../../backend/vocabulary";
import type { ResultFilter, Sort } from "../../bindings";
import { Button, Choice, type Options, Page, Select } from "../../kit";
import { msg, t } from "../../language";
import { NO_FILTER, query, refine } from "./browsing";
import { Deleted } from "./Deleted";
import { importChosen, importsEnded, importTransfer, pasted } from "./importing";
import { Matches } from "./Matches";
import { PasteDialog } from "./PasteDialog";
import { Players } from "./Players";

const TABS = [
  ["matches", msg("Matches")],
  ["players", msg("Players")],
  ["deleted", msg("Recently deleted")],
] as const;

const RESULTS: Options<ResultFilter | null> = [
  [null, msg("Any result")],
  ["unfinished", msg("Unfinished", "a match")],
  ["finished", msg("Finished", "a match")],
  ["won", msg("Somebody won")],
  ["drawn", msg("A draw")],
  ["gold-won", msg("Gold won")],
  ["crimson-won", msg("Crimson won")],
];

const SORTS: Options<Sort> = [
  ["recent", msg("Recent", "sorted by when last played or imported")],
  ["newest", msg("Newest", "sorted by date")],
  ["oldest", msg("Oldest", "sorted by date")],
  ["longest", msg("Longest", "sorted by moves")],
  ["shortest", msg("Shortest", "sorted by moves")],
  ["name", msg("By name")],
];

function Filters() {
  const { board, result, sort } = query.value;
  const everyBoard: Options<string | null> = [[null, t("All boards")], ...boardKinds()];
  return (
    <div class="filters">
      <Select
        label={t("Board")}
        options={everyBoard}
        value={board}
        onChange={(board) => refine({ board })}
      />
      <Select
        label={t("Result")}
        options={RESULTS}
        value={result}
        onChange={(result) => refine({ result })}
      />
      <Select
        label={t("Sort by")}
        options={SORTS}
        value={sort}
        onChange={(sort) => refine({ sort })}
      />
    </div>
  );
}

/** What is pasted on the screen is imported. The search box keeps all but PGN tags. */
function onPaste(event: ClipboardEvent) {
  const data = event.clipboardData;
  if (!data || document.querySelector("dialog[open]")) return;
  const tagged = /^\s*\[\w+\s+"/.test(data.getData("text/plain"));
  if (document.activeElement instanceof HTMLInputElement && !tagged) return;
  event.preventDefault();
  importTransfer(data);
}

/** Every saved match, and the players' records. */
export function Library() {
  const [tab, setTab] = useState<(typeof TABS)[number][0]>("matches");
  useEffect(() => setTab("matches"), [importsEnded.value]);
  const paste = () => {
    pasted.value = { text: "" };
  };
  useEffect(() => {
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, []);
  const showMatchesOf = (player: string) => {
    refine({ ...NO_FILTER, player });
    setTab("matches");
  };
  const importer = (
    <Button icon={FolderOpen} label={t("Import PGN files")} onClick={importChosen}>
      <span>{t(msg("Import", "verb"))}</span>
    </Button>
  );
  const actions = (
    <div class="library-actions">
      <Button icon={ClipboardPaste} label={t("Paste games")} onClick={paste}>
        <span>{t(msg("Paste", "verb"))}</span>
      </Button>
      {importer}
    </div>
  );
  return (
    <Page title={t("Saved matches")} class="library" actions={actions}>
      <div class="finder">
        <Choice label={t("What to show")} options={TABS} value={tab} onChange={setTab} />
        {tab !== "deleted" && (
          <input
            class="input"
            type="search"
            aria-label={t(msg("Search", "verb"))}
            placeholder={t(msg("Search", "verb"))}
            value={query.value.search}
            onInput={(event) => refine({ search: event.currentTarget.value })}
          />
        )}
        {tab === "matches" && <Filters />}
      </div>
      {tab === "matches" && <Matches importer={importer} />}
      {tab === "players" && <Players onPick={showMatchesOf} />}
      {tab === "deleted" && <Deleted />}
      {pasted.value && <PasteDialog {...pasted.value} />}
    </Page>
  );
}
