// How this device likes its boards drawn.

import type { GeometryView } from "../../bindings";
import { type Picture, unrolled } from "../../board";
import type { Livery } from "../../kit/armies";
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

export function liveryOn({ board, seatAngles }: GeometryView): Livery | undefined {
  if (seatAngles.length === 2 && preferences.whiteAndBlack.value) return "white-and-black";
  return board === "four-player" && preferences.fourColours.value ? "four-colours" : undefined;
}
