/** What each place that files can go is given, and must give. */

/** @import { Edit } from "../../../edition/edits.js" */
/** @import { Compiler } from "../../../platform/compiler.js" */
/** @import { Child } from "../../../ui/dom.js" */
/** @import { Results } from "../results.js" */

/**
 * @typedef {object} Job One try at publishing. No other runs on this device meanwhile.
 * @property {() => Edit[]} chosen what is ticked, and not yet published
 * @property {(words: string) => void} say tells what is being done
 * @property {() => Promise<Compiler>} compiler opens this device's project, until the job ends
 * @property {(results: Results) => string} stopAt shows conflicts and faults, and gives the news
 */

/**
 * @typedef {object} Desk The page.
 * @property {boolean} isReady whether something is ticked, and has been checked
 * @property {boolean} isWaiting whether something is on its way to the site
 * @property {(work: (job: Job) => Promise<string>) => Promise<void>} run shows what `work` gives
 * @property {(news?: string) => void} draw
 */

/**
 * @typedef {object} Place
 * @property {string} title
 * @property {(desk: Desk) => (Child | Child[])[]} view
 * @property {() => void} [reset] forgets what it made for a list that has changed since
 */

export {};
