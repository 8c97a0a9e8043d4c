import "./home.css";
import { BookOpen, type IconNode, Library, Link, Play, Plus, Settings, Users } from "lucide";
import { backend, boardTitle, loadGeometry } from "../../backend";
import { links } from "../../backend/links";
import { home, openMatch } from "../../backend/local";
import { players } from "../../backend/players";
import type { LinkMatch, PieceView, Resumable, WhatsNext } from "../../bindings";
import { USUAL_OPTIONS } from "../../bindings/rules";
import { Thumbnail } from "../../board";
import { Button, Emblem, go, Icon, report, useAnswer } from "../../kit";
import { type Message, msg, t } from "../../language";
import { factsOf, listOf, playerName } from "../../words";
import { movesWords } from "../library/cards";
import { importsEnded } from "../library/importing";
import { LibraryNotice } from "../library/LibraryNotice";
import { WaitingMatches } from "../links/LinkMatches";
import { PlayerChip } from "../players/PlayerChip";
import { presentId, refreshPlayers, roster } from "../players/present";
import { today, useToday } from "../puzzles/day";
import { LanguageButton } from "../settings/Language";
import { MayBeErased } from "../web/MayBeErased";
import { Standing } from "../web/Standing";
import { Suggestions } from "./Suggestions";

const DOORS: [screen: string, icon: IconNode, text: Message][] = [
  ["open", Link, msg("Open a link")],
  ["library", Library, msg("Saved matches")],
  ["guide", BookOpen, msg("Learn")],
  ["settings", Settings, msg("Settings")],
];

const PICTURE = { board: "radial-6", position: null, options: USUAL_OPTIONS, moves: [] };
let pictured: PieceView[] | undefined;

/** Fetches Home's picture before the first paint, since each further paint delays the launch. */
export async function loadHomePicture() {
  const asked = backend.sandbox(PICTURE).catch(report);
  await loadGeometry(PICTURE.board);
  pictured = (await asked)?.scene.pieces;
}

function Continue({ match: { matchId, scene, seats, plies } }: { match: Resumable }) {
  const resume = () => openMatch(matchId).then(() => go("table"), report);
  // Whose it is matters more than whose turn it is, where several people share the device.
  const people = seats.flatMap(({ name, level }, index) =>
    name && level === null ? [playerName(seats, index + 1)] : [],
  );
  const isAnothers =
    seats.some(({ id, level }) => id && level === null) &&
    !seats.some(({ id }) => id && id === presentId());
  // Its table would call someone else "You".
  if (isAnothers && people.length === 0) return null;
  return (
    <button type="button" class="button continue" onClick={resume}>
      <Thumbnail board={scene.board} pieces={scene.pieces} />
      <span class="field-words">
        <b>{t("Continue")}</b>
        <span class="muted">
          {factsOf([
            isAnothers && listOf(people),
            boardTitle(scene.board),
            movesWords(plies),
            !isAnothers && t("{name} to move", { name: playerName(seats, scene.turn) }),
          ])}
        </span>
      </span>
      <Icon of={Play} />
    </button>
  );
}

interface Offers {
  resumable?: Resumable | null;
  byLink?: LinkMatch[];
  next?: WhatsNext;
}

function Ways({ resumable, byLink = [], next }: Offers) {
  return (
    <>
      <WaitingMatches matches={byLink} />
      {resumable && <Continue match={resumable} />}
      <Button kind="primary" icon={Plus} onClick={() => go("setup")}>
        {t("New match")}
      </Button>
      {next && <Suggestions {...next} />}
      <nav class="doors" aria-label={t("More")}>
        <Button icon={Users} onClick={() => go("room")}>
          {t("Play with friends")}
        </Button>
        {DOORS.map(([screen, icon, text]) => (
          <Button key={screen} icon={icon} onClick={() => go(screen)}>
            {t(text)}
          </Button>
        ))}
      </nav>
    </>
  );
}

async function ask() {
  // Home's own answer tells of any trouble with the library.
  const [found, byLink] = await Promise.all([
    home(),
    links.matches().catch(() => []),
    refreshPlayers().catch(() => {}),
  ]);
  return { ...found, byLink, next: await players.whatsNext(presentId(), today()) };
}

let askedAhead: ReturnType<typeof ask> | undefined;

/** Lets a launch paint Home once, with its buttons. Home itself shows a fault. */
export async function askAheadOfHome() {
  askedAhead = ask();
  await Promise.allSettled([askedAhead]);
}

function takeAnswer() {
  const answer = askedAhead ?? ask();
  askedAhead = undefined;
  return answer;
}

export function Home() {
  const { value, fault } = useAnswer(takeAnswer, [importsEnded.value, useToday()]);
  return (
    <main class="home-screen">
      <LanguageButton />
      {roster.value?.some(({ settings }) => settings.name) && <PlayerChip />}
      <div class="hero">
        <Thumbnail board={PICTURE.board} pieces={pictured} />
      </div>
      <div class="welcome stack">
        <div class="row">
          {[1, 2, 3, 4, 5, 6].map((army) => (
            <Emblem key={army} army={army} />
          ))}
        </div>
        <h1 tabIndex={-1}>Sixfold Chess</h1>
        <p class="motto">{t("Chess for two to six players, on twelve boards and your own.")}</p>
        {value?.notice && <LibraryNotice notice={value.notice} />}
        {fault && !value?.notice && (
          <p class="card fault" role="alert">
            {fault}
          </p>
        )}
        <Standing />
        {/* The buttons wait to know of a match to continue, lest they move under a finger. */}
        {(value || fault) && <Ways {...value} />}
        <MayBeErased />
      </div>
    </main>
  );
}
