import { Check, CopyPlus, Download, Save, Share2, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { library } from "../../backend/library";
import type { DesignCard } from "../../bindings";
import { Button, back, Dialog, report, ShareLink } from "../../kit";
import { linkTo } from "../../kit/links";
import { msg, t } from "../../language";
import { TITLE_LETTERS } from "../library/cards";
import { savePgn } from "../library/saving";
import { followDesign } from "../setup/NewMatch";
import { designTitle } from "./titles";
import type { Work } from "./work";

function Sharing({ design, onClose }: { design: DesignCard; onClose: () => void }) {
  const { savedId, title, position } = design;
  const saveFile = () => {
    onClose();
    if (savedId) savePgn(savedId, { title, seats: [], design: position });
  };
  return (
    <Dialog title={designTitle(design)} onClose={onClose}>
      <ShareLink qr link={linkTo("play", encodeURI(position))} />
      <Button icon={Download} onClick={saveFile}>
        {t("Save it as a file")}
      </Button>
    </Dialog>
  );
}

/** The design's name, and the ways to keep it and to pass it on. */
export function Keeping({ work }: { work: Work }) {
  const [shared, setShared] = useState<DesignCard>();
  const { title, saved } = work.progress.value;
  const isPlayable = Boolean(work.view.value?.card);
  const save = () =>
    work.save().then((card) => card && followDesign(saved?.position, card), report);
  const remove = async (id: number) => {
    await library.remove(id);
    followDesign(saved?.position);
    back();
  };
  return (
    <section class="card stack">
      <input
        class="input"
        aria-label={t("Name")}
        placeholder={t("Give your board a name")}
        maxLength={TITLE_LETTERS}
        value={title}
        onInput={(event) => work.rename(event.currentTarget.value)}
      />
      <div class="palette-row worded">
        <Button
          icon={work.isSaved ? Check : Save}
          disabled={!isPlayable || work.isSaved}
          onClick={save}
        >
          {t(work.isSaved ? "Saved" : "Save")}
        </Button>
        {saved && !work.isSaved && (
          <Button
            icon={CopyPlus}
            disabled={!isPlayable}
            onClick={() => work.save(true).catch(report)}
          >
            {t("Save a copy")}
          </Button>
        )}
        {saved && work.isSaved && (
          <Button icon={Trash2} onClick={() => remove(saved.id).catch(report)}>
            {t("Delete")}
          </Button>
        )}
        <Button
          icon={Share2}
          disabled={!isPlayable}
          onClick={() => work.keep().then(setShared, report)}
        >
          {t(msg("Share", "verb"))}
        </Button>
      </div>
      {shared && <Sharing design={shared} onClose={() => setShared(undefined)} />}
    </section>
  );
}
