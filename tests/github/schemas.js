/** GitHub's published descriptions of its two APIs, from the packages that it makes of them. */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { schema } from "@octokit/graphql-schema";
import { buildClientSchema } from "graphql";

export const GRAPH = buildClientSchema(schema.json, { assumeValid: true });

// These are generated from the OpenAPI description, whose own package is eighty times the size.
const TYPES = readFileSync(
  createRequire(import.meta.url).resolve("@octokit/openapi-types/types.d.ts"),
  "utf8",
);

/** Gives the body of the member with this name, from types that are indented by so many spaces. */
function member(types, name, indent) {
  const margin = `\n${" ".repeat(indent)}`;
  const start = types.indexOf(`${margin}${name}`);
  return start < 0 ? "" : types.slice(start, types.indexOf(`${margin}}`, start));
}

/** Lists what the description does not allow in a request, such as `GET /repos/{owner}/{repo}`. */
export function departures(route, query, body) {
  const [method, path] = route.split(" ");
  const named = new RegExp(`\\n {4}${method.toLowerCase()}: operations\\[(".+")\\]`);
  const id = named.exec(member(TYPES, `"${path}": {`, 2))?.[1];
  if (!id) return [`there is no ${route}`];
  const operation = member(TYPES, `${id}: {`, 2);
  const strangers = (given, allowed) =>
    given
      .filter((name) => !new RegExp(`\\n +${name}\\??:`).test(allowed))
      .map((name) => `${route} takes no ${name}`);
  return [
    ...strangers([...query.keys()], member(operation, "query", 6)),
    ...strangers(Object.keys(body ?? {}), member(operation, "requestBody", 4)),
  ];
}
