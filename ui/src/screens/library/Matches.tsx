import { Plus, Share2, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { library } from "../../backend/library";
import type { Fault, LibraryPage } from "../../bindings";
import { Button, go, useAnswer } from "../../kit";
import { t } from "../../language";
import { BackUp } from "./BackUp";
import { isFiltered, NO_FILTER, query, refine, refinements } from "./browsing";
import { Empty } from "./Empty";
import { importsEnded } from "./importing";
import { LibraryNotice } from "./LibraryNotice";
import { MatchRow } from "./MatchRow";
import { Pager } from "./Pager";
import { shareMatches } from "./saving";

function Nothing({ importer }: { importer: ComponentChildren }) {
  if (isFiltered(query.value)) {
    return (
      <Empty title={t("No match found")}>
        <p>
          {t(
            "You can search for a match’s name, a player, an event, a board, a year or an opening.",
          )}
        </p>
        <Button onClick={() => refine(NO_FILTER)}>{t("Show all matches")}</Button>
      </Empty>
    );
  }
  return (
    <Empty title={t("No matches yet")}>
      <p>
        {t(
          "Every match you play is kept here, finished or not. You can also import games from a PGN file.",
        )}
      </p>
      <div class="row">
        <Button kind="primary" icon={Plus} onClick={() => go("setup")}>
          {t("New match")}
        </Button>
        {importer}
      </div>
    </Empty>
  );
}

function Share({ total }: { total: number }) {
  const [busy, setBusy] = useState(false);
  const run = () => {
    setBusy(true);
    shareMatches(query.peek()).finally(() => setBusy(false));
  };
  return (
    <Button kind="quiet" icon={Share2} disabled={busy || total === 0} onClick={run}>
      {t(busy ? "Exporting…" : "Share these matches")}
    </Button>
  );
}

/** Where the list was scrolled to when it was last left, and for which query. */
let left = { query: query.peek(), top: 0 };

function useScrollMemory(page: LibraryPage) {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const [shown, scroller] = [query.peek(), list.current?.closest(".page-body")];
    const remember = () => {
      left = { query: shown, top: scroller?.scrollTop ?? 0 };
    };
    scroller?.scrollTo(0, left.query === shown ? left.top : 0);
    scroller?.addEventListener("scroll", remember);
    return () => scroller?.removeEventListener("scroll", remember);
  }, [page]);
  return list;
}

function Rows({ page }: { page: LibraryPage }) {
  const list = useScrollMemory(page);
  const [deletedIds, setDeletedIds] = useState<number[]>([]);
  useLayoutEffect(() => setDeletedIds([]), [page]);
  const mark = (id: number) => (deleted: boolean) =>
    setDeletedIds((ids) => ids.filter((other) => other !== id).concat(deleted ? [id] : []));
  // Deleted rows are gone from the library already, so later pages have moved up.
  const { offset, player } = query.value;
  const total = page.total - deletedIds.length;
  const end = offset + page.rows.length - deletedIds.length;
  return (
    <>
      <div class="list-head">
        <p class="muted" role="status">
          {t("{count, plural, one {# match} other {# matches}}", { count: total })}
        </p>
        {player && (
          <span class="player-filter">
            <Button
              icon={X}
              label={t("Stop showing only the matches of {name}", { name: player })}
              onClick={() => refine({ player: null })}
            >
              <bdi>{player}</bdi>
            </Button>
          </span>
        )}
        <Share total={total} />
      </div>
      <ul ref={list} class="matches">
        {page.rows.map((row) => (
          <MatchRow
            key={row.id}
            row={row}
            deleted={deletedIds.includes(row.id)}
            onDeleted={mark(row.id)}
          />
        ))}
      </ul>
      {page.total > page.rows.length && (
        <Pager {...{ offset, end, total }} onTurn={(offset) => refine({ offset })} />
      )}
    </>
  );
}

/** The page of matches that the query asks for. */
export function Matches({ importer }: { importer: ComponentChildren }) {
  const asked = query.value;
  const key = [asked, refinements, importsEnded.value];
  const { value: page, fault } = useAnswer(() => library.list(asked), key);
  // The library tells of damage only once.
  const notice = useRef<Fault | null>(null);
  notice.current ??= page?.notice ?? null;
  useEffect(() => {
    if (page?.rows.length === 0 && page.total > 0) refine({});
  }, [page]);
  return (
    <>
      {notice.current && <LibraryNotice notice={notice.current} />}
      {fault && (
        <p class="card fault" role="alert">
          {fault}
        </p>
      )}
      {page && (page.total > 0 ? <Rows page={page} /> : <Nothing importer={importer} />)}
      {page && !isFiltered(asked) && <BackUp />}
    </>
  );
}
