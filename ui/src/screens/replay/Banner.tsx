import { ArrowLeft } from "lucide";
import type { ComponentChildren } from "preact";
import { Button, Emblem } from "../../kit";
import { t } from "../../language";
import { type Opening, OpeningName } from "../openings";

interface Props {
  /** The screen's name. */
  name: string;
  /** Whose colour it takes. */
  army: number | undefined;
  title: string;
  line: string;
  opening?: Opening;
  /** Ends the coloured strip. */
  score?: ComponentChildren;
  onBack: () => void;
  children?: ComponentChildren;
}

export function Banner({ name, army, title, line, opening, score, onBack, children }: Props) {
  return (
    <header class={`banner army-${army ?? 0}`}>
      <Button kind="quiet" icon={ArrowLeft} label={t("Back")} onClick={onBack} />
      <h1 class="match-title" tabIndex={-1} title={name}>
        {name}
      </h1>
      <div class="turn">
        {army && <Emblem army={army} />}
        <div>
          <h2>{title}</h2>
          <p class="hint-line">{line}</p>
          <OpeningName opening={opening} />
        </div>
        {score}
      </div>
      {children}
    </header>
  );
}
