import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/messages.ts";
import { Button } from "./button.tsx";

/** A modal form, which is a sheet at the bottom on a phone. Without `submit` it only informs. */
export function Dialog({ title, close, submit, children }: {
  title: ComponentChildren;
  close(): void;
  submit?: { label: string; act(form: FormData): void };
  children: ComponentChildren;
}): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    // Closing the dialog before it is removed returns the focus to where it was.
    return () => dialog.close();
  }, []);
  const finish = (event: SubmitEvent): void => {
    event.preventDefault();
    submit?.act(new FormData(event.target as HTMLFormElement));
    close();
  };
  return (
    <dialog ref={ref} onCancel={close} aria-labelledby="dialog-title">
      <form onSubmit={finish}>
        <h2 id="dialog-title">{title}</h2>
        {children}
        <footer>
          <Button act={close}>
            {t(submit ? "action.cancel" : "action.close")}
          </Button>
          {submit && <button type="submit" class="button danger solid">{submit.label}</button>}
        </footer>
      </form>
    </dialog>
  );
}
