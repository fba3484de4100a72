// Shows how far the engine has come with long work, and offers to stop it.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { Button } from "../controls/Button";
import { useSession } from "./session";

/** Progress appears only after this delay, since shorter work ends before anyone could read it. */
const MILLISECONDS_BEFORE_PROGRESS = 400;

export function useIsLong(isBusy: boolean): boolean {
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    if (!isBusy) return setLong(false);
    const timer = setTimeout(() => setLong(true), MILLISECONDS_BEFORE_PROGRESS);
    return () => clearTimeout(timer);
  }, [isBusy]);
  return isBusy && isLong;
}

export function Progress({ onCancel }: { onCancel: () => void }): JSX.Element {
  const session = useSession();
  const { words } = session;
  const { progress } = session.builder.status;
  const task = words.find(`task.${progress?.task}`) ?? words.say("task.starting");
  const isCounted = progress !== null && progress.done > 0;
  return (
    <div class="progress">
      <label>
        <span>
          {task}
          {isCounted && ": " + words.say("preview.place", { shown: progress.done, total: progress.total })}
        </span>
        {isCounted ? <progress key="counted" value={progress.done} max={progress.total} /> : <progress />}
      </label>
      <Button onPress={onCancel}>{words.say("action.cancel")}</Button>
    </div>
  );
}
