import "./room.css";
import { Copy } from "lucide";
import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { Button, toast } from "../../kit";

function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: 4 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares.join("")} />
    </svg>
  );
}

/** A link to scan, read out or copy. */
export function Invitation({ link, words }: { link: string; words: string }) {
  const shown = useRef<HTMLParagraphElement>(null);
  const copy = () => {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    // The clipboard API is missing on a home network, and this works everywhere.
    toast(document.execCommand("copy") ? "The link is copied." : "The link is selected: copy it.");
  };
  return (
    <div class="invitation">
      <QrCode text={link} />
      <div class="stack">
        <p class="muted">{words}</p>
        <Button icon={Copy} onClick={copy}>
          Copy link
        </Button>
      </div>
      <p class="link" ref={shown}>
        {link}
      </p>
    </div>
  );
}
