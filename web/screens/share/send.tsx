import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import { LinkField } from "../../ui/link_field.tsx";
import { type Handover, handOver } from "../../ui/links.ts";

interface SendProps extends Omit<ShareData, "url"> {
  /** Absent while it is being looked up. */
  url?: string;
  /** What the link leads to. */
  about: string;
}

/** A link, and the button that hands it over. */
export function Send({ url, about, ...data }: SendProps): JSX.Element {
  const [how, setHow] = useState<Handover>();
  return (
    <div class="send">
      <p role="status">{how && how !== "shared" ? t(`friends.${how}`) : about}</p>
      <LinkField url={url ?? ""} label={t("share.link")} />
      <button
        type="button"
        class="button primary"
        disabled={!url}
        onClick={async () => setHow(await handOver({ ...data, url: url! }))}
      >
        <Icon name="share" />
        {t("share" in navigator ? "share.send" : "share.copy")}
      </button>
    </div>
  );
}
