// Sharing a finished run: its picture, and a link to its recording or to a challenge.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OwnRun } from "../../game/net/receipt.ts";
import { duration, t, text } from "../../text/messages.ts";
import { useLifetime } from "../../ui/hooks.ts";
import { linkTo } from "../../ui/links.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { challengePath } from "./challenge.ts";
import { findRecording } from "./find_recording.ts";
import { drawPicture } from "./picture.ts";
import { Send } from "./send.tsx";
import "./share.css";

interface ShareProps {
  run: OwnRun;
  name?: string;
  moment: HTMLCanvasElement;
}

export function ShareSheet({ run, name = "", moment }: ShareProps): JSX.Element {
  const { score, kills } = run, mode = t(`${run.mode}.name`);
  const message = t("share.message", { score, mode }), fileName = `coil-${run.mode}-${score}.png`;
  const [picture] = useState(() => {
    const details = t("share.details", { mode, kills, time: duration(run.durationMs) });
    const canvas = drawPicture(moment, {
      title: t("title"),
      name,
      score: text.number(score),
      details,
    });
    return { canvas, url: canvas.toDataURL() };
  });
  const [files, setFiles] = useState<File[]>();
  const [link, setLink] = useState<{ path: string; kind: "recording" | "challenge" }>();
  useLifetime(async (signal) => {
    // A browser opens its share sheet only inside a tap, so the file has to be ready before one.
    picture.canvas.toBlob((blob) => setFiles([new File([blob!], fileName, { type: blob!.type })]));
    const id = await findRecording(run, signal);
    setLink(
      id
        ? { path: `/runs/${id}`, kind: "recording" }
        : { path: challengePath(run), kind: "challenge" },
    );
  });
  return (
    <Sheet title={t("share.title")} class="share">
      <figure>
        <img src={picture.url} alt={message} />
        <a class="button" href={picture.url} download={fileName}>{t("share.save")}</a>
      </figure>
      <Send
        url={link && linkTo(link.path)}
        about={t(`share.${link?.kind ?? "finding"}`, { score })}
        text={message}
        files={files}
      />
    </Sheet>
  );
}
