// What the app and the web app each provide. Screens use it through the files beside this one, and
// never learn which transport is behind it.

import type {
  commands,
  FileId,
  Hosting,
  MenuChosen,
  Network,
  News,
  Place,
  REQUESTS,
} from "../bindings";
import type { Device } from ".";
import type { Dial } from "./room/connection";

type Camel<Name> = Name extends `${infer First}_${infer Rest}`
  ? `${First}${Capitalize<Camel<Rest>>}`
  : Name;

/** The service's requests, as Rust declares them. */
export type Requests = Pick<typeof commands, Camel<(typeof REQUESTS)[number]>>;

export interface FileListeners {
  /** Files wait for `takeOpened`. */
  onOpened(): void;
  /** Files are held over the window, or no longer. */
  onHover(over: boolean): void;
}

/** The user's files. The page knows them by number, never by path. */
export interface FilePort {
  choose(): Promise<FileId[]>;
  hold(name: string, blob: Blob): Promise<FileId>;
  /** Saves what the page holds. False if the player thinks better of it. */
  save(name: string, blob: Blob): Promise<boolean>;
  /** Saves what a request writes. Null if the player thinks better of it. */
  saveFrom<T>(name: string, write: (file: FileId) => Promise<T>): Promise<T | null>;
  /** Where the system hands files to the app, by a drop or at launch. */
  system?: { listen(listeners: FileListeners): Promise<unknown>; takeOpened(): Promise<FileId[]> };
}

export interface HostingPort {
  /** Opens the room to invited guests, through that relay or else a public one. */
  invite(relay: string | null): Promise<Hosting>;
  /** Only the app can open it to a home network. */
  network?: { list(): Promise<Network[]>; open(address: string, port: number): Promise<Hosting> };
  current(): Promise<Hosting | null>;
  stop(): Promise<unknown>;
}

export interface Platform extends Device {
  request(name: keyof Requests, parameters: unknown[]): Promise<unknown>;
  onNews(hear: (news: News) => void): Promise<unknown>;
  onMenu?(obey: (chosen: MenuChosen) => void): Promise<unknown>;
  /** Gives the menus and the system's dialogs their words, in the present language. */
  nameMenus?(): void;
  /** Closes the app although a match is not saved. */
  end?(): unknown;
  files: FilePort;
  dial(place: Place): Dial;
  /** Comes before a room is joined. True if the system may now ask for the user's consent. */
  askForNetwork?(): Promise<boolean>;
  hosting: HostingPort;
}

export let platform: Platform;

type Hearer<Type> = (news: Extract<News, { type: Type }>) => void;
const hearers = new Set<(news: News) => void>();

/** Comes before any request. */
export function adopt(chosen: Platform) {
  platform = chosen;
  return chosen.onNews((news) => {
    for (const hear of hearers) hear(news);
  });
}

/** Hears one kind of news, until the function that it gives is called. */
export function onNews<Type extends News["type"]>(type: Type, hear: Hearer<Type>): () => void {
  const hearer = (news: News) => news.type === type && hear(news as Parameters<typeof hear>[0]);
  hearers.add(hearer);
  return () => hearers.delete(hearer);
}

export const requests = new Proxy({} as Requests, {
  get:
    (_, name: keyof Requests) =>
    (...parameters: unknown[]) =>
      platform.request(name, parameters),
});
