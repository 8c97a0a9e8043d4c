import { ChevronLeft, ChevronRight } from "lucide";
import { Button } from "../../kit";
import { t } from "../../language";
import { PAGE } from "./browsing";

interface Props {
  offset: number;
  /** The offset of the next page. */
  end: number;
  total: number;
  onTurn: (offset: number) => void;
}

export function Pager({ offset, end, total, onTurn }: Props) {
  return (
    <nav class="pager" aria-label={t("Pages")}>
      <Button
        icon={ChevronLeft}
        label={t("Previous page")}
        disabled={offset === 0}
        onClick={() => onTurn(Math.max(0, offset - PAGE))}
      />
      {t("{first, number}–{last, number} of {total, number}", {
        first: Math.min(offset + 1, end),
        last: end,
        total,
      })}
      <Button
        icon={ChevronRight}
        label={t("Next page")}
        disabled={end >= total}
        onClick={() => onTurn(end)}
      />
    </nav>
  );
}
