import { ChevronLeft, ChevronRight } from "lucide";
import { Button } from "../../kit";
import { figure } from "../../words";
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
    <nav class="pager" aria-label="Pages">
      <Button
        icon={ChevronLeft}
        label="Previous page"
        disabled={offset === 0}
        onClick={() => onTurn(Math.max(0, offset - PAGE))}
      />
      {figure(Math.min(offset + 1, end))}–{figure(end)} of {figure(total)}
      <Button
        icon={ChevronRight}
        label="Next page"
        disabled={end >= total}
        onClick={() => onTurn(end)}
      />
    </nav>
  );
}
