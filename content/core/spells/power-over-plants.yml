kind: spell
name: Power Over Plants
keywords: [control plants, entangle, vines, druid, trees, vegetation, overgrowth, roots, foliage]
source: page 33
summary: "Makes plants do the caster's bidding: at Good, enough to hide a wagon in greenery."
tradition: miracle
god: Ninmuzi
description: |
  Fourpetal, a priestess of [[Ninmuzi]], uses it to cover her party's wagon in creepers. For
  anything more ambitious, see the [[Magic Effects Table]]. As with any [[Miracles|miracle]], a
  failed fatigue check costs 1 [[rules/favour|Favour]].
