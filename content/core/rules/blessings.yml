kind: rule
name: Blessings
aliases:
  - calling on the gods
  - prayer
  - minor divine aid
keywords: [pray for help, divine intervention, ask a god, boon, invoke, non-priest, anyone can pray,
  plead, cry for help, god help me, layperson prayer, bless a friend, divine luck, small miracle,
  beseech, desperate prayer]
source: page 33
summary: >-
  With positive Favour, call for 1 Fortune Point to use at once in a way that suits the god. Then
  roll 2d6 plus Favour against 7, or lose 1 Favour.
topic: Favour
description: |
  Anyone may ask, priest or not, provided that they do it noticeably: a shout, a prayer or a
  brandished holy symbol.

  - It does anything that a [[Fortune Points|Fortune Point]] can, for you or for someone nearby. It
    cannot be saved.
  - The use must be the god's sort of business, or be for the god's sort of person.
  - The [[Fatigue]] check is as for an Average power. Fitting social Qualities add to it, and a
    double 1 always fails.

  **Example.** With 1 [[Favour]], you beg [[Slobop]] for an Upshift on a leap across a bog.
  Afterwards you need 6 on the dice to keep that Favour.
