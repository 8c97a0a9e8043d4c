import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { GuestMessage, RoomMessage, TableStatus, TableView } from "../../bindings";
import { RoomClient } from "./client";

/** A room with one table, whose wires can be cut or left hanging. */
class FakeRoom {
  moves: string[] = [];
  /** Added to the turn's id, which a restart changes. */
  turnOffset = 0;
  number = 0;
  hellos: (string | null)[] = [];
  hearing = true;
  speaking = true;
  tell: (message: RoomMessage | null) => void = () => {};

  dial = async (heard: FakeRoom["tell"]) => {
    [this.hearing, this.speaking] = [true, true];
    this.tell = (message) => (this.speaking || !message) && heard(message);
    return { send: (message: GuestMessage) => this.hearing && this.answer(message), close() {} };
  };

  publish(keep: number) {
    const plies = this.moves.length;
    const entries = this.moves.slice(keep).map((san) => ({ told: { type: "move", san } }));
    const [scene, history] = [{ text: this.moves.join() }, { keep, entries }];
    const view = { revision: plies, turnId: plies + this.turnOffset, plies, scene, history };
    const table = { summary: { id: "t" }, round: 1 } as TableStatus;
    this.tell({ type: "table", number: ++this.number, table, view: view as TableView });
  }

  private answer({ id, request }: GuestMessage) {
    if (request.type === "hello") {
      this.hellos.push(request.token);
      return this.tell({ type: "reply", id, answer: { type: "welcome", token: "k", name: "N" } });
    }
    if (request.type === "watch") this.publish(0);
    if (request.type === "act" && request.command.type === "move") {
      expect(request.command.turn).toBe(this.moves.length + this.turnOffset);
      this.publish(this.moves.push(request.command.text) - 1);
    }
    this.tell({ type: "reply", id, answer: { type: "done" } });
  }
}

let room: FakeRoom;
let client: RoomClient;
let name: string | null;

beforeEach(async () => {
  vi.useFakeTimers();
  room = new FakeRoom();
  let token: string | null = null;
  name = null;
  client = new RoomClient({ type: "own" }, room.dial, {
    recall: () => ({ token, name }),
    keepToken: (issued) => {
      token = issued;
    },
    keepName() {},
  });
  client.follow("t");
  await client.connection.open();
});
afterEach(() => client.connection.close());

async function cut() {
  room.tell(null);
  await vi.advanceTimersByTimeAsync(1);
}

async function moveAcrossACut() {
  const acted = client.act({ type: "move", text: "e4", turn: 0 });
  await vi.advanceTimersByTimeAsync(1);
  room.tell(null);
  await vi.advanceTimersByTimeAsync(1000);
  await acted;
}

test("a move that never arrived is sent again, under a restarted room's turn id", async () => {
  [room.hearing, room.turnOffset] = [false, 7];
  await moveAcrossACut();
  expect(room.moves).toEqual(["e4"]);
  expect(room.hellos).toEqual([null, "k"]);
});

test("a move whose answer was lost is not sent again", async () => {
  room.speaking = false;
  await moveAcrossACut();
  expect(room.moves).toEqual(["e4"]);
  expect(client.watched?.match?.plies).toBe(1);
});

test("a move made while cut off gives way to the next choice, or is withdrawn", async () => {
  const move = (text: string) => ({ type: "move", text, turn: room.moves.length }) as const;
  await cut();
  const acted = [client.act(move("e4")), client.act(move("d4"))];
  expect(client.pending.value).toEqual(move("d4"));
  await vi.advanceTimersByTimeAsync(1000);
  await cut();
  acted.push(client.act(move("d5")));
  client.withdraw();
  await vi.advanceTimersByTimeAsync(1000);
  await Promise.all(acted);
  expect([room.moves, client.pending.value]).toEqual([["d4"], undefined]);
});

test("a withdrawn move that had arrived, though its answer was lost, is said to be played", async () => {
  room.speaking = false;
  const told = expect(client.act({ type: "move", text: "e4", turn: 0 })).rejects.toThrow("played");
  await vi.advanceTimersByTimeAsync(1);
  await cut();
  client.withdraw();
  await vi.advanceTimersByTimeAsync(1000);
  await told;
});

test("a resignation is not kept for later", async () => {
  await cut();
  await expect(client.act({ type: "resign", army: 1 })).rejects.toThrow("connection");
});

test("a wire that falls silent is replaced, and one that answers is kept", async () => {
  await vi.advanceTimersByTimeAsync(60_000);
  expect(room.hellos).toHaveLength(1);
  room.speaking = false;
  await vi.advanceTimersByTimeAsync(5000);
  expect(room.hellos).toHaveLength(2);
});

test("a gap in the numbers fetches the table whole", async () => {
  room.moves = ["e4", "e5"];
  room.number++;
  room.publish(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(client.watched?.match?.history).toHaveLength(2);
});

test("the room learns who is playing now, and the guest keeps their token", async () => {
  name = "Ben";
  await client.recallName();
  expect([client.name.value, room.hellos]).toEqual(["Ben", [null]]);
  name = null;
  await client.recallName();
  expect([client.name.value, room.hellos]).toEqual(["N", [null, "k"]]);
});
