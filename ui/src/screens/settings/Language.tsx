import "./language.css";
import { Globe } from "lucide";
import { useState } from "preact/hooks";
import { Button, Dialog, Field } from "../../kit";
import { language, t } from "../../language";
import { chosenLanguage, deviceLanguage, LANGUAGES } from "../../language/choice";
import { ownName } from "../../language/tags";

function LanguageList({ onClose }: { onClose: () => void }) {
  const choose = (tag: string) => () => {
    chosenLanguage.value = tag;
    onClose();
  };
  const named = LANGUAGES.map((tag) => ({ tag, name: ownName(tag) }));
  return (
    <Dialog title={t("Language")} onClose={onClose}>
      <div class="languages">
        {named
          .toSorted((one, other) => one.name.localeCompare(other.name, "en"))
          .map(({ tag, name }) => (
            <Button key={tag} lang={tag} aria-pressed={tag === language()} onClick={choose(tag)}>
              <bdi>{name}</bdi>
            </Button>
          ))}
      </div>
      {chosenLanguage.value && (
        <Button kind="quiet" onClick={choose("")}>
          {t("Follow this device ({language})", { language: ownName(deviceLanguage()) })}
        </Button>
      )}
    </Dialog>
  );
}

/** A globe, which someone who cannot read the page still knows. */
export function LanguageButton({ named }: { named?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <span class="language-button">
      <Button
        kind={named ? "plain" : "quiet"}
        icon={Globe}
        label={named ? undefined : t("Language")}
        onClick={() => setOpen(true)}
      >
        {named && <span lang={language()}>{ownName(language())}</span>}
      </Button>
      {isOpen && <LanguageList onClose={() => setOpen(false)} />}
    </span>
  );
}

export function LanguageField() {
  return (
    <div>
      <Field label={t("Language")}>
        <LanguageButton named />
      </Field>
      <p class="muted">
        {t(
          "The translations were made by an AI model, and may have mistakes. To correct one, edit its file in the game’s source code, as docs/languages.md explains.",
        )}
      </p>
    </div>
  );
}
