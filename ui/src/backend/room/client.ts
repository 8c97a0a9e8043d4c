import { signal } from "@preact/signals";
import type {
  Command,
  RoomAnswer,
  RoomMessage,
  RoomRequest,
  Summons,
  TableStatus,
  TableSummary,
} from "../../bindings";
import { t } from "../../language";
import { type TableState, withView } from "../table";
import { Connection, type Dial, Lost } from "./connection";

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

const codeOf = (error: unknown) =>
  typeof error === "object" && error !== null && "code" in error ? error.code : undefined;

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
  /** The table to watch, or none for the list. */
  private wanted?: string;
  /** The number of the table's latest message on this wire. */
  private number?: number;

  /** `url` is the room's page, which links to its tables are made from. */
  constructor(
    readonly url: string,
    dial: Dial,
    private readonly identity: Identity,
  ) {
    this.connection = new Connection(dial, {
      greet: () => this.greet(),
      heard: (message) => this.hear(message),
    });
  }

  get watched(): Watched | undefined {
    return typeof this.table.value === "string" ? undefined : this.table.value;
  }

  follow(table?: string) {
    if (table === this.wanted) return;
    this.wanted = table;
    this.table.value = undefined;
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
    if (answer.type !== type) throw new Error(t("The room gave an answer of the wrong kind."));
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
    this.pending.value = command;
    try {
      await this.insist(async () => {
        // A restarted room counts turns afresh.
        const turn = this.watched?.match?.turnId;
        if (turn === undefined || this.moment() !== madeFor || !stands()) return;
        await this.connection.send({ type: "act", command: { ...command, turn } });
        if (this.watched && !stands())
          throw new Error(t("That move had already reached the room."));
      });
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
    } else if (message.type === "listed") {
      const index = listed.findIndex(({ id }) => id === message.table.id);
      this.tables.value =
        index < 0 ? [...listed, message.table] : listed.with(index, message.table);
    } else if (message.type === "gone") {
      this.tables.value = listed.filter(({ id }) => id !== message.table);
      if (message.table === this.wanted) this.table.value = "gone";
    } else if (message.type === "summons") {
      this.missed.value = { tables: message.tables, arrived: performance.now() };
    } else if (message.type === "stopped") {
      this.stopped.value = true;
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
    this.number = number;
    this.table.value = { status, match, arrived: performance.now() };
  }
}
