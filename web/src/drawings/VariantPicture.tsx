// Shows the picture that the engine drew of a variant when the page was built.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { embedded } from "../engine/embedded";

type Addresses = ReadonlyMap<string, string>;

let unpacked: Promise<Addresses> | undefined;

/** The pictures are unpacked when the first is shown, so that they do not delay the first preview. */
async function unpack(): Promise<Addresses> {
  const svgs = (await embedded("variant-pictures").json()) as [string, string][];
  const address = (svg: string): string => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  return new Map(svgs.map(([name, svg]) => [name, address(svg)]));
}

export function VariantPicture({ name }: { name: string }): JSX.Element {
  const [addresses, setAddresses] = useState<Addresses>();
  useEffect(() => void (unpacked ??= unpack()).then(setAddresses), []);
  const address = addresses?.get(name);
  return <span class="variant">{address && <img src={address} alt="" draggable={false} />}</span>;
}
