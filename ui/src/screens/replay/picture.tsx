import { render } from "preact";
import { Board, type Picture } from "../../board";
import artwork from "../../board/pieces.svg?raw";
import { msg, t } from "../../language";

const [SIZE, MARGIN, CAPTION] = [1600, 48, 150];
const NO_PICTURE = msg("The picture could not be made.");
/** An image cannot see the page's style sheets, so these are written into it. */
const PAINTS = `fill fill-opacity stroke stroke-opacity stroke-width stroke-dasharray stroke-linecap
  stroke-linejoin opacity display vector-effect paint-order font-size font-weight text-anchor`;

/** The whole board as an SVG that stands alone, whatever the zoom on screen. */
function drawingOf(picture: Picture): { source: string; tallness: number } {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.className = "spoken";
  try {
    render(<Board {...picture} />, holder);
    const live = holder.firstElementChild as SVGSVGElement;
    const copy = live.cloneNode(true) as SVGSVGElement;
    const copies = copy.querySelectorAll("*");
    for (const [index, part] of live.querySelectorAll("*").entries()) {
      const style = getComputedStyle(part);
      for (const paint of PAINTS.split(/\s+/))
        copies[index]?.setAttribute(paint, style.getPropertyValue(paint));
    }
    const tallness = live.viewBox.baseVal.height / live.viewBox.baseVal.width;
    copy.setAttribute("width", String(SIZE));
    copy.setAttribute("height", String(SIZE * tallness));
    copy.setAttribute("font-family", "sans-serif");
    copy.append(
      ...new DOMParser().parseFromString(artwork, "image/svg+xml").querySelectorAll("symbol"),
    );
    return { source: new XMLSerializer().serializeToString(copy), tallness };
  } finally {
    render(null, holder);
    holder.remove();
  }
}

/** The board as a PNG in the present theme, over a title and a line of words. */
export async function pictureOf(picture: Picture, title: string, line: string): Promise<Blob> {
  const { source, tallness } = drawingOf(picture);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();

  const canvas = document.createElement("canvas");
  const width = SIZE - 2 * MARGIN;
  const bottom = Math.round(MARGIN + width * tallness);
  [canvas.width, canvas.height] = [SIZE, bottom + CAPTION + MARGIN];
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error(t(NO_PICTURE));
  const theme = getComputedStyle(document.documentElement);
  pen.fillStyle = theme.getPropertyValue("--page");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, MARGIN, MARGIN, width, width * tallness);
  pen.fillStyle = theme.getPropertyValue("--text");
  pen.textAlign = "center";
  pen.font = `600 52px ${theme.getPropertyValue("--display")}`;
  pen.fillText(title, SIZE / 2, bottom + 84, width);
  pen.font = "36px Figtree, sans-serif";
  pen.fillText(line, SIZE / 2, bottom + 140, width);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(t(NO_PICTURE))))),
  );
}
