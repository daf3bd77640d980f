kind: place
name: Tek Wei
aliases:
  - Amber Empire
keywords: [oriental, eastern, emperor, asian, china, chinese, japan, far east, imperial]
source: pages 46–47, 49, 57–58
summary: The Amber Empire of the south-east, where everything is done the intricate way.
type: region
within: Ludor
hexes: ["1514", "1612-1615", "1712-1716", "1812-1815", "1913-1914"]
terrain: plain
description: |
  A largely poor and rural mainland and a string of islands, joined by splendid bridges. Come here
  for the best human alchemy and machinery, and stay for the instructions.

  - **Where:** The far south-east, bordering the [[Plains of Plap]].
  - **People:** Devoted to rank, manners and the perfecting of one skill each. They admire
    [[creatures/dragon|dragons]]. They see the gods as distant officials who subcontract to minor
    spirits. Many magicians are [[rules/mysticism|mystics]], and one-shot paper charms are common.
  - **Rule:** A semi-divine Emperor in [[Yong Ting]] reigns; his ministers and courtiers govern.
  - **Trouble:** Lethal etiquette, the [[Hidden Hand]], spirits in dispute with meddling mortals,
    [[Jeopard|jeopards]] and the [[Weremantis|weremantis]]. Peasants dread heroes, having cleared up
    after them before.
