export { Board, boundsOf, type Picture } from "./Board";
export { Camera } from "./camera";
export { PieceIcon } from "./Piece";
export { PlayBoard } from "./PlayBoard";
export { PLATE } from "./plates";
export { Thumbnail } from "./Thumbnail";
