// How this device likes its boards drawn.

import type { GeometryView } from "../../bindings";
import { type Picture, unrolled } from "../../board";
import { preference, preferences } from "../../preferences";

/** Whether a table lists its moves. */
export const showsMoves = preference("showsMoves", false);

export const coordinatesOn = (board: string) =>
  board === "classic" ? preferences.classicCoordinates : preferences.coordinates;

export function looksOf(
  geometry: GeometryView,
): Pick<Picture, "geometry" | "coordinates" | "everyCell"> {
  return {
    geometry: preferences.unrollDonut.value ? unrolled(geometry) : geometry,
    coordinates: coordinatesOn(geometry.board).value,
    everyCell: preferences.nameEveryCell.value,
  };
}
