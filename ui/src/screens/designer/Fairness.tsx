import { Scale } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { requests } from "../../backend/platform";
import type { DesignCard, Trial } from "../../bindings";
import { armyName, Button, Emblem, report } from "../../kit";
import { locale, t } from "../../language";
import { factsOf } from "../../words";
import { type Share, type Summary, summaryOf } from "./shares";

const TRIALS = 200;
/** The shares of fewer would only mislead. */
const TELLING_TRIALS = 5;

/** The AIs play on while the designer is open, until the design changes. */
export function useTrials(card: DesignCard | null) {
  const [asked, setAsked] = useState<string>();
  const [trials, setTrials] = useState<Trial[]>([]);
  const isAsked = card !== null && asked === card.position;
  useEffect(() => {
    if (!isAsked) return;
    let wanted = true;
    const run = async () => {
      for (let seed = 0; seed < TRIALS; seed++) {
        const trial = await requests.tryDesign(card.position, card.options, seed);
        if (!wanted) return;
        setTrials((before) => [...before, trial]);
      }
    };
    run().catch((error) => {
      if (!wanted) return;
      report(error);
      setAsked(undefined);
    });
    return () => {
      wanted = false;
      setTrials([]);
    };
  }, [isAsked, asked]);
  return { trials: isAsked ? trials : undefined, begin: () => setAsked(card?.position) };
}

function Bar({ of, army, children }: { of: Share; army: number; children: ComponentChildren }) {
  const percent = new Intl.NumberFormat(locale(), { style: "percent" }).format;
  const width = (share: number) => `${share * 100}%`;
  return (
    <li class={`army-${army}`}>
      <span class="row">{children}</span>
      <span class="bar">
        <span class="likely" style={{ width: width(of.share) }} />
        <span class="range" style={{ left: width(of.least), width: width(of.most - of.least) }} />
      </span>
      <span class="unmirrored">
        <b>{percent(of.share)}</b>{" "}
        <span class="muted">
          {percent(of.least)}–{percent(of.most)}
        </span>
      </span>
    </li>
  );
}

function verdict({ favoured, looksFair, draws }: Summary, isDone: boolean): string {
  if (favoured) return t("{army} wins too often.", { army: armyName(favoured) });
  if (!isDone) return t("The AIs are trying it out…");
  if (looksFair) return t("It looks fair.");
  return t(draws.share > 0.5 ? "Most matches end in a draw." : "It is too close to tell.");
}

export function Fairness({
  card,
  trials,
  begin,
}: { card: DesignCard | null } & ReturnType<typeof useTrials>) {
  if (!card || !trials) {
    return (
      <Button icon={Scale} disabled={!card} onClick={begin}>
        {t("Is it fair?")}
      </Button>
    );
  }
  const summary = summaryOf(trials, card.board.armies);
  return (
    <section class="card stack fairness" aria-label={t("Is it fair?")}>
      <b role="status">{verdict(summary, trials.length === TRIALS)}</b>
      <p class="muted">
        {factsOf([
          t("Matches played: {count} of {most}", { count: trials.length, most: TRIALS }),
          trials.length > 0 &&
            t("{count, plural, one {About # round each} other {About # rounds each}}", {
              count: summary.rounds,
            }),
        ])}
      </p>
      {trials.length >= TELLING_TRIALS && (
        <ul>
          {summary.wins.map((wins, index) => (
            <Bar key={index} of={wins} army={index + 1}>
              <Emblem army={index + 1} />
              {armyName(index + 1)}
            </Bar>
          ))}
          <Bar of={summary.draws} army={0}>
            {t("Draws")}
          </Bar>
        </ul>
      )}
    </section>
  );
}
