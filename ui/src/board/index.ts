export { Board, boundsOf, NO_MOVES, type Picture } from "./Board";
export { Camera } from "./camera";
export { PieceIcon } from "./Piece";
export { PlayBoard } from "./PlayBoard";
export type { Shape } from "./shapes";
export { Thumbnail } from "./Thumbnail";
export { canUnroll, unrolled } from "./unrolled";
export { ZOOM_STEP, ZoomButtons } from "./ZoomButtons";
