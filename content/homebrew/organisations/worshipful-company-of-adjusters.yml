kind: organisation
name: Worshipful Company of Adjusters
aliases: [Adjusters]
summary: Magi who create nothing and destroy nothing, but move it somewhere more convenient.
type: arcane
tradition: [thaumaturgy]
base: The Hive
suggests:
  - An intellect Quality, for casting
  - An endurance Quality, for fatigue
  - A familiar, to check the figures
teaches: [Borrowed Heat, Grip and Slip, Deferred Weight, Misplace Sound, Familiar]
relations:
  - organisation: Phlogistonic Symposium
    stance: fundamentally hostile
    note: All that heat, and not one receipt.
  - organisation: Houses of Finance
    stance: fundamentally allied
    note: Each audits the other, for pleasure.
  - organisation: Honourable Society of Finders
    stance: temporarily allied
    note: The Finders are looking for the ledger that says where the forty tons will land.
  - organisation: Chartered Magi of Logrin
    stance: neutral
    note: Neither recognises the other's certificates, very politely.
description: |
  The Adjusters hold that the universe is a set of accounts, and that magic is safe so long as it
  balances. They regard the [[Phlogistonic Symposium]] as embezzlers.

  **It might ask you to:** Trace forty tons that the founder deferred two centuries ago, and which
  fall due next week.
