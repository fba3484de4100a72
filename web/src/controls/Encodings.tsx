// The way out for a file that is not UTF-8. The engine shows a line of it in several encodings, the visitor picks
// the one that reads rightly, and the page converts that file, which leaves the others as they are.

import type { JSX } from "preact";

import { useSession } from "../app/session";
import type { Bytes, Refusal } from "../engine/protocol";
import { withFile, type Work } from "../work/work";
import { Button } from "./Button";

const READING = /^--encoding (\S+) reads "(.*)"$/s;

function asUtf8(bytes: Bytes, encoding: string): Bytes {
  return new TextEncoder().encode(new TextDecoder(encoding).decode(bytes));
}

interface Props {
  readonly refusal: Refusal;
  readonly onChange: (work: Work) => void;
}

export function Encodings({ refusal, onChange }: Props): JSX.Element {
  const session = useSession();
  const isBlamed = (name: string): boolean =>
    [`: ${name}`, `/${name}`].some((end) => `: ${refusal.place}`.replace(/, line \d+$/, "").endsWith(end));
  const convert = async (encoding: string): Promise<void> => {
    const converted = async (file: File): Promise<File> =>
      isBlamed(file.name)
        ? new File([asUtf8(new Uint8Array(await file.arrayBuffer()), encoding)], file.name)
        : file;
    const held = [...session.work.files].find(([name]) => isBlamed(name));
    if (session.notice) await session.open(await Promise.all(session.lastOpened.map(converted)));
    else if (held) onChange(withFile(session.work, held[0], asUtf8(held[1], encoding)));
  };
  return (
    <>
      {refusal.details.map((detail) => {
        const [, encoding, reading] = READING.exec(detail) ?? [];
        return (
          encoding &&
          reading && (
            <Button key={encoding} onPress={() => void convert(encoding)}>
              {reading}
            </Button>
          )
        );
      })}
    </>
  );
}
