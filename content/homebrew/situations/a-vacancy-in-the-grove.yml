kind: situation
name: A Vacancy in the Grove
summary: A trader has been felling the lizardfolk's holy trees, and is on his last forgiveness.
was: >-
  The timber merchant Joss Verrimer felled six [[Mangrope Tree|mangropes]] near [[Polliver]], and
  the [[Lizardfolk|lizardfolk]] elder Dew-on-the-Snout forgave him six times.
now: >-
  Verrimer has sold the wood to the village as beds, and is hiring guards for a seventh tree while
  Dew-on-the-Snout sadly clears a space beneath it.
will_be: >-
  With the spring rains the beds will take root, and Dew-on-the-Snout will declare the village a
  grove, which nobody may harm or leave.
steps:
  - name: Verrimer's guards arrive
    when: Tomorrow
  - name: The seventh tree is felled
    when: In three days
    description: Dew-on-the-Snout watches, and for once says nothing.
  - name: The beds come into bud
    when: The first warm night
  - name: Polliver is declared a grove
    when: The spring rains
involves:
  - who: Mangrope Tree
    role: Not dead, only planed.
  - who: Lizardfolk
    role: Want their trees back, and everyone to be happy.
  - who: Polliver
    role: Has never slept so soundly, or found it so hard to get up.
  - who: Kadinkian Intelligence Service
    role: Has ordered a bed as a gift for a foreign ambassador.
