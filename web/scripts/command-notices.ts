// Prints the licences of all that the command holds on the target named in TARGET. `.ci/release/pack` runs it.

import { notices, rustParts } from "./notices";

const target = process.env.TARGET;
if (!target) throw new Error("name a target in TARGET");
process.stdout.write(notices(rustParts("sudokubook", target)));
