// Ways through the tree. A path is a step of the main line, then for each fork the number of a
// branch and a place in that branch.

import type { NodeView } from "../../bindings";

export type Path = number[];

export const keyOf = (path: Path) => path.join(".");
export const isMain = (path: Path) => path.length === 1;
export const placeOf = (path: Path) => path.at(-1) ?? 0;
export const atPlace = (path: Path, place: number): Path => [...path.slice(0, -1), place];

/** The line that holds the path's node. */
function lineAt(main: NodeView[], path: Path): NodeView[] {
  let line = main;
  for (let at = 0; at + 2 < path.length; at += 2) {
    line = line[path[at] ?? 0]?.branches[path[at + 1] ?? 0] ?? [];
  }
  return line;
}

export const nodeAt = (main: NodeView[], path: Path): NodeView | undefined =>
  lineAt(main, path)[placeOf(path)];

export function previous(path: Path): Path | undefined {
  if (placeOf(path) > 0) return atPlace(path, placeOf(path) - 1);
  return isMain(path) ? undefined : path.slice(0, -2);
}

/** All the ways on from a node, its own line first. */
function waysOn(main: NodeView[], path: Path): Path[] {
  const branches = nodeAt(main, path)?.branches.map((_, branch) => [...path, branch, 0]) ?? [];
  const along = atPlace(path, placeOf(path) + 1);
  return nodeAt(main, along) ? [along, ...branches] : branches;
}

/** So many steps on or, if negative, back, as far as there are any. */
export function walk(main: NodeView[], from: Path, steps: number): Path {
  let path = from;
  for (let taken = 0; taken < Math.abs(steps); taken++) {
    path = (steps < 0 ? previous(path) : waysOn(main, path)[0]) ?? path;
  }
  return path;
}

export const endOfLine = (main: NodeView[], path: Path) =>
  atPlace(path, lineAt(main, path).length - 1);

/** The next or the previous alternative to a move. Where it has none, those of the move after it. */
export function alternative(main: NodeView[], path: Path, turn: 1 | -1): Path {
  const before = previous(path);
  const own = before ? waysOn(main, before) : [];
  if (own.length < 2) return (turn > 0 && waysOn(main, path)[1]) || path;
  const index = own.findIndex((way) => keyOf(way) === keyOf(path));
  return own.at((index + turn) % own.length) ?? path;
}

/** The last so many nodes on the way to one, in order. */
export function approach(target: Path, length: number): Path[] {
  const route: Path[] = [];
  for (let path: Path | undefined = target; path && route.length < length; path = previous(path)) {
    route.push(path);
  }
  return route.reverse();
}

/** Whether the line of a match that was played leaves its variation any higher place. */
export const canPromote = (path: Path, open: boolean) =>
  path.length > 3 || (path.length === 3 && (open || path[1] !== 0));

export const canDelete = (path: Path, open: boolean) => !isMain(path) || (open && path[0] !== 0);
