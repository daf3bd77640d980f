/** Runs the stand-in for a Python test, which calls its methods with a line of JSON for each. */

import { createInterface } from "node:readline";
import { StandIn } from "./stand-in.js";

const standIn = await StandIn.start(process.argv[2]);
for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...given] = JSON.parse(line);
  const member = standIn[name];
  const result = typeof member === "function" ? await member.apply(standIn, given) : member;
  console.log(JSON.stringify(result ?? null));
}
standIn.stop();
