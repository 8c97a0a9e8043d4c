import { ZoomIn, ZoomOut } from "lucide";
import { Button } from "../kit";
import { t } from "../language";
import type { Camera } from "./camera";

export const ZOOM_STEP = 1.6;

export function ZoomButtons({ camera }: { camera: Camera }) {
  const zoom = (factor: number) => () => camera.zoomBy(factor);
  return (
    <>
      <Button kind="quiet" icon={ZoomIn} label={t("Zoom in")} onClick={zoom(ZOOM_STEP)} />
      <Button kind="quiet" icon={ZoomOut} label={t("Zoom out")} onClick={zoom(1 / ZOOM_STEP)} />
    </>
  );
}
