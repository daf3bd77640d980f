kind: place
name: Orthedia
keywords: [medieval, kingdom, chivalry, tournaments, barons, serfs, feudalism]
source: pages 45, 49, 54, 57
summary: A feudal land of hills and forests, well supplied with knights, ruins and heraldic beasts.
type: region
within: Ludor
hexes: ["0506-0507", "0605-0608", "0705-0708", "0805-0807", "0905-0907", "1005-1007"]
terrain: hills
description: |
  Mild, fertile, wooded country. Generations of odd and unlucky nobles have left it strewn with
  empty mansions, broken castles and crypts, and one merchant family sells the guided tour.

  - **Where:** North and east of [[Ko-Sha]], up to the [[Knuckle Mountains]]. [[Kadink]] is to the
    south and [[League of Groth|Groth]] is near. It holds the [[North Shore]] of [[Murklemere]].
  - **People:** Nobles joust, hunt and feast. Commoners hardly notice who owns them, though a bad
    lord's life expectancy is poor.
  - **Rule:** Local lords and a few ladies, with borders set by force. The king, at
    [[Caer Paladion]], asks only for quiet and taxes. The [[Knights of the Argent Cube]] are the
    national elite.
  - **Trouble:** Private wars and hungry wildlife, [[creatures/gryphon|gryphons]] and
    [[creatures/amphisbaena|amphisbaenas]] among it. When a beast looks too dangerous to be sport,
    there is paid work.
