kind: rule
name: Qualities
aliases:
  - Strengths and Weaknesses
  - skills
  - attributes
  - stats
  - traits
keywords: [ability scores, feats, talents, aspects, proficiency, untrained, unskilled, flaws,
  disadvantages, no skill, default rank, invent a Quality, custom skill, skill list,
  characteristics, dexterity, charisma, perks, edges, hindrances, swap a skill, descriptors]
source: pages 6–8
summary: >-
  A Quality is any word or phrase with a rank. Strengths help, Weaknesses are always Poor [−2], and
  anything not on the sheet is Average [0].
topic: Tasks
description: |
  Skills, talents, trades, friendships, tempers and magic are all Qualities, and you name them
  yourself. Each has a [[Ranks|rank]], and applies to whatever falls in its [[Penumbra]].

  - Most are physical, mental, social or professional. The rest are mainly [[Gear]] and
    [[Arcane Qualities]].
  - The same phrase can be a **Strength** or a **Weakness**. Good Enormous Beard impresses dwarves;
    Poor Enormous Beard gets caught in doors.
  - A **profession** covers the core of the job, but never its powers. A Priest knows about miracles
    and can probably sense one, but buys each separately.
  - **Personality** counts: manner, drives and relationships add to rolls like anything else.
  - An **Organisation** Quality is your standing in it, used for inside knowledge and pull with
    members. Skill at its trade is another Quality.
  - **Wealth** is access to money and property: see [[Buying and Selling]].
  - A Quality that never comes up and says nothing about the character may be swapped, if the GM
    agrees.
