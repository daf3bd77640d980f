/** The workshop's page. */

export function start() {}
