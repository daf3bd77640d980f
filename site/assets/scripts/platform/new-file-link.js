/** The link to a repository's page for adding a file. */

// GitHub refuses a longer address. It sends a signed-out visitor to sign in, with the link encoded
// again inside that address, so that is the one which must fit.
const LONGEST_URL = 8191;
const SIGN_IN = "https://github.com/login?";

/**
 * Gives a link that fills in the file's name and, if it `fits`, its text.
 * @type {(newFileUrl: string, path: string, text: string) => {href: string, fits: boolean}}
 */
export function newFileLink(newFileUrl, path, text) {
  const blank = `${newFileUrl}?filename=${encodeURIComponent(path)}`;
  const filled = `${blank}&${new URLSearchParams({ value: text })}`.replaceAll("+", "%20");
  const fits = `${SIGN_IN}${new URLSearchParams({ return_to: filled })}`.length <= LONGEST_URL;
  return { href: fits ? filled : blank, fits };
}
