kind: god
name: Azanüt
aliases:
  - Demon Lord Azanüt
  - Demon Lord
keywords: [evil, chaos, corruption, mutation, dark god, deformity, warping, eldritch, madness]
source: pages 36, 67, 70
summary: "The so-called Demon Lord: god of twisting things out of their natural shape."
standing: apart
domains:
  - perversion
  - twisting
  - demons
description: |
  Known almost everywhere as the Demon Lord, he is in fact a god, whose work is bending things away
  from what they ought to be. Many of his servants are samples of it, among them his lieutenants
  [[Yofofof]] and [[Klu]]. Klu has a swollen, tentacled head, and even
  [[Deranging Delineation of Klu|a likeness of it]] sends people mad.

  Mortals serve him in the [[Cult of Azanüt]].
errata: |
  Page 36 says that Azanüt is not one of the six greater gods, yet the Roll of the Heavens on page
  70 lists him with them. We show him beside them but apart, and in no Estate.
