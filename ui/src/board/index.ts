export { Board, boundsOf, type Picture } from "./Board";
export { Camera } from "./camera";
export { PieceIcon } from "./Piece";
export { PlayBoard } from "./PlayBoard";
export type { Shape } from "./shapes";
export { Thumbnail } from "./Thumbnail";
export { canUnroll, unrolled } from "./unrolled";
export { ZoomButtons } from "./ZoomButtons";
