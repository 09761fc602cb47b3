import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reloadIfDeployed } from "../../ui/deploys.ts";
import { chooseLanguage, spoken } from "../../text/choice.ts";
import { type Language, LANGUAGES } from "../../text/languages.ts";
import { t } from "../../text/messages.ts";

export function LanguageSwitch(): JSX.Element {
  const [loading, setLoading] = useState<Language>();
  const [failed, setFailed] = useState(false);
  const choose = async (language: Language): Promise<void> => {
    setLoading(language);
    const chosen = await chooseLanguage(language);
    setFailed(!chosen);
    if (!chosen) reloadIfDeployed();
    setLoading((latest) => latest === language ? undefined : latest);
  };
  return (
    <>
      <select
        class="button language"
        aria-label={t("language.label")}
        value={loading ?? spoken.value.language}
        onChange={({ currentTarget }) => choose(currentTarget.value as Language)}
        // Space and Enter open the list, and must not start a game as well.
        onKeyDown={(event) => event.code === "Escape" || event.stopPropagation()}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>{name}</option>
        ))}
      </select>
      {failed && <p class="problem" role="alert">{t("api.chunk_missing")}</p>}
    </>
  );
}
