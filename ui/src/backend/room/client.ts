import { signal } from "@preact/signals";
import type {
  Command,
  EndedMatch,
  Place,
  RelayState,
  RoomAnswer,
  RoomMessage,
  RoomRequest,
  Summons,
  TableStatus,
  TableSummary,
} from "../../bindings";
import { t } from "../../language";
import { type TableState, withView } from "../table";
import { Connection, codeOf, type Dial, Lost, problemOf } from "./connection";

/** Where a guest's token and chosen name are kept between visits. */
export interface Identity {
  recall(): { token: string | null; name: string | null };
  keepToken(token: string): void;
  keepName(name: string): void;
}

export interface Watched {
  status: TableStatus;
  /** None until the match begins. */
  match?: TableState;
  /** `performance.now()` as it arrived, which grace periods are counted from. */
  arrived: number;
}

/** The matches that go on without this guest. */
export interface Missed {
  tables: Summons[];
  arrived: number;
}

type Answer<Type> = Extract<RoomAnswer, { type: Type }>;

const TOO_FAST_PAUSE_MS = 1000;

/** A reaction, as it has just arrived. */
export type Reacted = Extract<RoomMessage, { type: "reaction" }>;
export type Drawn = Extract<RoomMessage, { type: "drawn" }>;

/** The match as it stood when the room was last heard, with no time running. */
function halted(match: TableState, heardAt: number): TableState {
  const { clock, playingTime } = match;
  const less = (ms: number) => Math.max(0, ms - Math.max(0, heardAt - match.arrived));
  const left = clock?.left.map((ms, index) => (index + 1 === clock.running ? less(ms) : ms)) ?? [];
  return {
    ...match,
    clock: clock && { ...clock, left, running: null },
    playingTime: playingTime?.running
      ? { ...playingTime, leftMs: less(playingTime.leftMs), running: false }
      : playingTime,
  };
}

/** What a guest knows of a room. It follows the list or one table, across any number of wires. */
export class RoomClient {
  readonly connection: Connection;
  readonly name = signal("");
  readonly tables = signal<TableSummary[] | undefined>(undefined);
  readonly table = signal<Watched | "gone" | "crowded" | undefined>(undefined);
  readonly missed = signal<Missed>({ tables: [], arrived: 0 });
  /** The move that the room has yet to answer. */
  readonly pending = signal<Command | undefined>(undefined);
  /** The host has stopped the room, which has not answered since. */
  readonly stopped = signal(false);
  /** The room's page, and the text of its invitation, as far as it has them. */
  readonly pageUrl = signal<string | undefined>(undefined);
  readonly invitation = signal<string | undefined>(undefined);
  /** Only a host who has invited guests is told. */
  readonly relay = signal<RelayState | undefined>(undefined);
  readonly reaction = signal<Reacted | undefined>(undefined);
  /** Each teammate's latest arrows. */
  readonly drawn = signal<Drawn[]>([]);
  /** With it, the room hands over this guest's ended matches. */
  onEnded?: (match: EndedMatch) => void;
  /** The table to watch, or none for the list. */
  private wanted?: string;
  /** The number of the table's latest message on this wire. */
  private number?: number;

  constructor(
    readonly place: Place,
    dial: Dial,
    private readonly identity: Identity,
  ) {
    this.connection = new Connection(dial, {
      greet: () => this.greet(),
      heard: (message) => this.hear(message),
      failed: (cause) => problemOf(cause) === "host-absent" && this.haltClocks(),
    });
    if (place.type === "address") this.pageUrl.value = place.url;
  }

  get watched(): Watched | undefined {
    return typeof this.table.value === "string" ? undefined : this.table.value;
  }

  follow(table?: string) {
    if (table === this.wanted) return;
    this.wanted = table;
    this.table.value = this.reaction.value = undefined;
    this.drawn.value = [];
    // The list is not kept up to date meanwhile.
    if (table !== undefined) this.tables.value = undefined;
    this.withdraw();
    if (this.connection.online.peek()) this.resubscribe();
  }

  /** For what must not happen later than it was meant: it fails if the connection does. */
  tell(request: RoomRequest): Promise<RoomAnswer> {
    return this.connection.online.peek()
      ? this.connection.send(request)
      : Promise.reject(new Lost());
  }

  /** For what can safely be asked twice: it waits for the connection. */
  async ask<Type extends RoomAnswer["type"]>(request: RoomRequest, type: Type) {
    const answer = await this.insist(() => this.connection.send(request));
    if (answer.type !== type) throw new Error(t("That is not a Sixfold Chess room."));
    return answer as Answer<Type>;
  }

  /**
   * A move outlives a lost connection, and is sent again only if the position still awaits it and
   * the guest has neither withdrawn it nor chosen another.
   */
  async act(command: Command) {
    if (!("turn" in command) || command.turn !== this.watched?.match?.turnId) {
      await this.tell({ type: "act", command });
      return;
    }
    if (JSON.stringify(command) === JSON.stringify(this.pending.peek())) return;
    const madeFor = this.moment();
    const stands = () => this.pending.peek() === command;
    const plies = this.watched?.match?.plies ?? 0;
    let wasSent = false;
    this.pending.value = command;
    try {
      await this.insist(async () => {
        // A restarted room counts turns afresh.
        const turn = this.watched?.match?.turnId;
        if (turn === undefined || this.moment() !== madeFor || !stands()) return;
        wasSent = true;
        await this.connection.send({ type: "act", command: { ...command, turn } });
      });
      // The answer may have been lost with the wire, so the match itself must tell.
      if (wasSent && !stands() && (this.watched?.match?.plies ?? 0) > plies) {
        throw new Error(t("Your move had already reached the room, so it was played."));
      }
    } finally {
      if (stands()) this.withdraw();
    }
  }

  withdraw() {
    this.pending.value = undefined;
  }

  async rename(name: string) {
    await this.ask({ type: "rename", name }, "done");
    this.name.value = name;
    this.identity.keepName(name);
  }

  /** Someone else is playing here now. Seats that are already taken keep their names. */
  async recallName() {
    const { name } = this.identity.recall();
    if (!this.connection.online.peek() || name === this.name.peek()) return;
    // A room makes up a name only as it greets.
    if (name === null) return this.connection.redial();
    await this.ask({ type: "rename", name }, "done");
    this.name.value = name;
  }

  private moment(): string {
    const { status, match } = this.watched ?? {};
    return [status?.summary.id, status?.round, match?.plies, match?.scene.text].join();
  }

  private async insist<T>(attempt: () => Promise<T>): Promise<T> {
    for (;;) {
      await this.connection.whenOnline();
      try {
        return await attempt();
      } catch (error) {
        if (error instanceof Lost) continue;
        if (codeOf(error) !== "too-fast") throw error;
        await new Promise((resume) => setTimeout(resume, TOO_FAST_PAUSE_MS));
      }
    }
  }

  private async greet() {
    const welcome = await this.connection.send({ type: "hello", ...this.identity.recall() });
    if (welcome.type !== "welcome") throw new Error(t("That is not a Sixfold Chess room."));
    this.identity.keepToken(welcome.token);
    this.name.value = welcome.name;
    this.stopped.value = false;
    for (let asked: string | undefined | null = null; asked !== this.wanted; ) {
      asked = this.wanted;
      await this.subscribe();
    }
    await this.connection.send({ type: "summons" });
    // A room of an older release refuses it, and can be played in all the same.
    if (this.onEnded) this.connection.send({ type: "collect" }).catch(() => {});
  }

  private haltClocks() {
    const { watched } = this;
    if (!watched?.match) return;
    this.table.value = { ...watched, match: halted(watched.match, this.connection.heardAt) };
  }

  private resubscribe() {
    // Nothing else refuses it, and a new wire subscribes by itself.
    this.insist(() => this.subscribe()).catch(() => {});
  }

  private async subscribe() {
    const table = this.wanted;
    this.number = undefined;
    try {
      await this.connection.send(table === undefined ? { type: "list" } : { type: "watch", table });
    } catch (error) {
      if (codeOf(error) !== "no-table" && codeOf(error) !== "limit") throw error;
      if (table === this.wanted) this.table.value = codeOf(error) === "limit" ? "crowded" : "gone";
    }
  }

  private hear(message: RoomMessage) {
    const listed = this.tables.peek() ?? [];
    if (message.type === "list") {
      this.tables.value = message.tables;
    } else if (message.type === "listed" && this.tables.peek()) {
      const index = listed.findIndex(({ id }) => id === message.table.id);
      this.tables.value =
        index < 0 ? [...listed, message.table] : listed.with(index, message.table);
    } else if (message.type === "gone") {
      this.tables.value = this.tables.peek()?.filter(({ id }) => id !== message.table);
      if (message.table === this.wanted) this.table.value = "gone";
    } else if (message.type === "summons") {
      this.missed.value = { tables: message.tables, arrived: performance.now() };
    } else if (message.type === "stopped") {
      this.stopped.value = true;
      this.haltClocks();
    } else if (message.type === "ended") {
      this.onEnded?.(message.record);
    } else if (message.type === "inviting") {
      this.invitation.value = message.inviting?.text ?? undefined;
      this.relay.value = message.inviting?.relay;
    } else if (message.type === "reaction") {
      this.reaction.value = message;
    } else if (message.type === "drawn") {
      this.drawn.value = [
        ...this.drawn.peek().filter(({ army }) => army !== message.army),
        message,
      ];
    } else if (message.type === "table" && message.table.summary.id === this.wanted) {
      this.hearTable(message);
    }
  }

  private hearTable({ number, table: status, view }: Extract<RoomMessage, { type: "table" }>) {
    const inStep = this.number === number - 1;
    const whole = !view || view.history.keep === 0;
    const known = inStep ? this.watched?.match : undefined;
    const match = view ? withView(known, view) : undefined;
    if (!whole && !match) {
      if (this.number !== undefined) this.resubscribe();
      return;
    }
    // Turns are counted afresh in a rematch, and after a restart.
    if (!known || match?.turnId !== known.turnId) this.drawn.value = [];
    this.number = number;
    this.table.value = { status, match, arrived: performance.now() };
  }
}
