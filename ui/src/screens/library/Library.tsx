import "./library.css";
import { ClipboardPaste, FolderOpen } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { boards } from "../../backend";
import type { ResultFilter, Sort } from "../../bindings";
import { Button, Choice, Dialog, type Options, Page, Select } from "../../kit";
import { NO_FILTER, query, refine } from "./browsing";
import { importChosen, importText, importTransfer } from "./importing";
import { Matches } from "./Matches";
import { Players } from "./Players";

const TABS = [
  ["matches", "Matches"],
  ["players", "Players"],
] as const;

const RESULTS: Options<ResultFilter | null> = [
  [null, "Any result"],
  ["unfinished", "Unfinished"],
  ["finished", "Finished"],
  ["won", "Won"],
  ["drawn", "Drawn"],
  ["gold-won", "Gold won"],
  ["crimson-won", "Crimson won"],
];

const SORTS: Options<Sort> = [
  ["recent", "Recent"],
  ["newest", "Newest"],
  ["oldest", "Oldest"],
  ["longest", "Longest"],
  ["shortest", "Shortest"],
  ["name", "By name"],
];

function Filters() {
  const { board, result, sort } = query.value;
  const everyBoard: Options<string | null> = [
    [null, "All boards"],
    ...boards.map(({ id, title }) => [id, title] as const),
  ];
  return (
    <div class="filters">
      <Select
        label="Board"
        options={everyBoard}
        value={board}
        onChange={(board) => refine({ board })}
      />
      <Select
        label="Result"
        options={RESULTS}
        value={result}
        onChange={(result) => refine({ result })}
      />
      <Select label="Sort" options={SORTS} value={sort} onChange={(sort) => refine({ sort })} />
    </div>
  );
}

/** For a device without a keyboard to paste with. */
function PasteDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const submit = () => {
    onClose();
    importText(text);
  };
  return (
    <Dialog title="Paste games" onClose={onClose} firm>
      <textarea
        class="input pasted"
        aria-label="PGN"
        placeholder="1. e4 e5 2. Nf3 Nc6 …"
        data-first
        rows={8}
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button kind="primary" disabled={!text.trim()} onClick={submit}>
        Import
      </Button>
    </Dialog>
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
  const [pasting, setPasting] = useState(false);
  useEffect(() => {
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, []);
  const showMatchesOf = (search: string) => {
    refine({ ...NO_FILTER, search });
    setTab("matches");
  };
  const importer = (
    <Button icon={FolderOpen} label="Import PGN files" onClick={importChosen}>
      <span>Import</span>
    </Button>
  );
  const actions = (
    <div class="library-actions">
      <Button icon={ClipboardPaste} label="Paste games" onClick={() => setPasting(true)}>
        <span>Paste</span>
      </Button>
      {importer}
    </div>
  );
  return (
    <Page title="Saved matches" class="library" actions={actions}>
      <div class="finder">
        <Choice label="Show" options={TABS} value={tab} onChange={setTab} />
        <input
          class="input"
          type="search"
          aria-label="Search by name"
          placeholder="Search by name"
          value={query.value.search}
          onInput={(event) => refine({ search: event.currentTarget.value })}
        />
        {tab === "matches" && <Filters />}
      </div>
      {tab === "matches" ? <Matches importer={importer} /> : <Players onPick={showMatchesOf} />}
      {pasting && <PasteDialog onClose={() => setPasting(false)} />}
    </Page>
  );
}
