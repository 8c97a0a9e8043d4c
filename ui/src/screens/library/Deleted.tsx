import { Undo2 } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { library } from "../../backend/library";
import type { LibraryRow } from "../../bindings";
import { Button, report, toast, useAnswer } from "../../kit";
import { msg, t } from "../../language";
import { PAGE } from "./browsing";
import { rowName } from "./cards";
import { Empty } from "./Empty";
import { MatchWords } from "./MatchWords";
import { Pager } from "./Pager";

const KEPT = msg("You can bring a deleted match back for 30 days.");

function Row({ row, onRestored }: { row: LibraryRow; onRestored: () => void }) {
  const name = rowName(row.card);
  const restore = async () => {
    await library.restore(row.id);
    toast(t("{name} is back in your matches.", { name }));
    onRestored();
  };
  return (
    <li class="match" data-match={row.id}>
      <MatchWords {...row} />
      <div class="match-tools">
        <Button
          icon={Undo2}
          label={t("Restore {name}", { name })}
          onClick={() => restore().catch(report)}
        >
          {t("Restore")}
        </Button>
      </div>
    </li>
  );
}

/** The recently deleted matches, the latest first. */
export function Deleted() {
  const [offset, setOffset] = useState(0);
  const [restored, setRestored] = useState(0);
  const { value: page, fault } = useAnswer(() => library.deleted(offset, PAGE), [offset, restored]);
  useEffect(() => {
    if (page?.rows.length === 0) setOffset(0);
  }, [page]);
  if (fault) return <p class="card fault">{fault}</p>;
  if (!page) return null;
  const { rows, total } = page;
  if (total === 0) {
    return (
      <Empty title={t("Nothing is deleted")}>
        <p>{t(KEPT)}</p>
      </Empty>
    );
  }
  return (
    <>
      <p class="muted list-note">{t(KEPT)}</p>
      <ul class="matches">
        {rows.map((row) => (
          <Row key={row.id} row={row} onRestored={() => setRestored((count) => count + 1)} />
        ))}
      </ul>
      {total > rows.length && (
        <Pager {...{ offset, total }} end={offset + rows.length} onTurn={setOffset} />
      )}
    </>
  );
}
