import "./share.css";
import { Check, Copy, Share2 } from "lucide";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../language";
import { Button } from "./Button";
import { copyText } from "./clipboard";
import { linksNeedPasting } from "./links";

function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: 4 }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const label = t("The link as a QR code");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} />
    </svg>
  );
}

interface Props {
  link: string;
  /** Also shows it as a code to scan, which suits a short link. */
  qr?: boolean;
  /** The link has been copied, or handed to another app. */
  onShared?: () => void;
}

/** A link to copy or, where the system has a share sheet, to hand to a messenger. */
export function ShareLink({ link, qr, onShared }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ link: string; isCopied: boolean }>();
  const isCopied = tried?.link === link ? tried.isCopied : undefined;
  const copied = () => {
    setTried({ link, isCopied: true });
    onShared?.();
  };
  const copy = async () =>
    (await copyText(link, field.current)) ? copied() : setTried({ link, isCopied: false });
  const share = () =>
    navigator.share({ text: link }).then(onShared, (error) => {
      if (!(error instanceof Error && error.name === "AbortError")) copy();
    });
  const hasSheet = "share" in navigator;
  return (
    <div class="share-link stack">
      {qr && <QrCode text={link} />}
      <input
        ref={field}
        class="input"
        dir="ltr"
        readOnly
        aria-label={t("The link")}
        value={link}
        onFocus={(event) => event.currentTarget.select()}
        onCopy={copied}
      />
      <div class="row">
        {hasSheet && (
          <Button kind="primary" icon={Share2} onClick={share}>
            {t("Share the link")}
          </Button>
        )}
        <Button kind={hasSheet ? "plain" : "primary"} icon={isCopied ? Check : Copy} onClick={copy}>
          {t("Copy the link")}
        </Button>
      </div>
      <p class="muted" role="status">
        {isCopied && t("The link is copied. Paste it into a message.")}
        {isCopied === false && t("The link is selected. Copy it by hand.")}
      </p>
      {linksNeedPasting() && !link.startsWith("http") && (
        <p class="muted">{t("Your friend pastes it into Sixfold Chess, under “Open a link”.")}</p>
      )}
    </div>
  );
}
