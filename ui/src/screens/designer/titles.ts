import { isolated } from "../../kit/userText";
import { type Message, msg, t } from "../../language";

const GALLERY: Partial<Record<string, Message>> = {
  "pawn-parade": msg("Pawn parade", "a design’s name"),
  "postage-stamp": msg("Postage stamp", "a design’s name"),
  pocket: msg("Pocket", "a design’s name"),
  bracelet: msg("Bracelet", "a design’s name"),
  "two-walls": msg("Two walls", "a design’s name"),
  clover: msg("Clover", "a design’s name"),
  fountain: msg("Fountain", "a design’s name"),
  crossroads: msg("Crossroads", "a design’s name"),
  pinwheel: msg("Pinwheel", "a design’s name"),
  carousel: msg("Carousel", "a design’s name"),
  starfish: msg("Starfish", "a design’s name"),
  snowflake: msg("Snowflake", "a design’s name"),
};

export function designTitle({ title, galleryId }: { title: string; galleryId?: string | null }) {
  const shipped = GALLERY[galleryId ?? ""];
  return shipped ? t(shipped) : isolated(title).trim() || t("My board");
}
