import type { Xy } from "../bindings";

export interface Box {
  centre: Xy;
  width: number;
  height: number;
}

export const plus = (a: Xy, b: Xy): Xy => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Xy, b: Xy): Xy => [a[0] - b[0], a[1] - b[1]];
export const times = ([x, y]: Xy, factor: number): Xy => [x * factor, y * factor];
export const between = (a: Xy, b: Xy, share = 0.5) => plus(a, times(minus(b, a), share));
export const distance = (a: Xy, b: Xy) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const clamp = (value: number, low: number, high: number) =>
  Math.min(high, Math.max(low, value));

/** Turned clockwise about the origin, as SVG's `rotate` does. */
export function turned([x, y]: Xy, degrees: number): Xy {
  const radians = (degrees * Math.PI) / 180;
  const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** The direction from one place to another, in degrees clockwise from straight up. */
export const bearing = (from: Xy, to: Xy) =>
  (Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI;

/** The same angle, from -180 up to 180. */
export const shortest = (degrees: number) => ((((degrees + 180) % 360) + 360) % 360) - 180;

export function boxOf(points: Xy[], margin = 0): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const low: Xy = [Math.min(...xs), Math.min(...ys)];
  const high: Xy = [Math.max(...xs), Math.max(...ys)];
  const [width, height] = minus(high, low);
  return { centre: between(low, high), width: width + 2 * margin, height: height + 2 * margin };
}

export const edgesOf = (outline: Xy[]): [Xy, Xy][] =>
  outline.map((corner, index) => [corner, outline[(index + 1) % outline.length] ?? corner]);

export function contains(outline: Xy[], [x, y]: Xy): boolean {
  const crossings = edgesOf(outline).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax),
  );
  return crossings.length % 2 === 1;
}

/** Joins edges that run end to end into lines, which are much cheaper to paint. */
export function joined(edges: [Xy, Xy][]): Xy[][] {
  const meets = (a: Xy, b: Xy) => distance(a, b) < 0.02;
  const loose = new Set(edges);
  const lines: Xy[][] = [];
  for (const first of loose) {
    const line = [first[0]];
    for (let edge: [Xy, Xy] | undefined = first; edge; ) {
      const end: Xy = edge[1];
      loose.delete(edge);
      line.push(end);
      edge = [...loose].find(([start]) => meets(start, end));
    }
    lines.push(line);
  }
  return lines;
}

/** The item with the least measure, if that is under the limit. */
export function least<T>(items: Iterable<T>, measure: (item: T) => number, limit = Infinity) {
  let [best, found]: [number, T | undefined] = [limit, undefined];
  for (const item of items) {
    const measured = measure(item);
    if (measured < best) [best, found] = [measured, item];
  }
  return found;
}

const short = (value: number) => Math.round(value * 1000) / 1000;

export const linePath = (points: Xy[]) =>
  `M${points.map(([x, y]) => `${short(x)} ${short(y)}`).join("L")}`;

export const translate = ([x, y]: Xy) => `translate(${short(x)} ${short(y)})`;
