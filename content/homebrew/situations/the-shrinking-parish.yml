kind: situation
name: The Shrinking Parish
summary: Three boundary stones are closing in on a village.
was: The stones of [[Much Dwindling]] stood still for four hundred years, and were beaten for it.
now: "[[Mervyn T. Offset]] is being nice to the stones, a little nearer the pump each night."
will_be: At noon tomorrow the parish will be nine feet across, and the rest will be his.
steps:
  - name: The common is fenced off
    when: This afternoon
    description: Chainmen serve notice on the sheep.
  - name: The Hall is served notice
    when: Dusk
    description: Dame Hester is now a trespasser, and starts to think kindly of marriage.
  - name: Wilf is locked in the wax store
    when: Midnight
    description: He asked where everyone would live. His shouts carry from the camp to the inn.
  - name: The stones reach the pump
    when: Dawn
    description: The villagers take turns to be at home.
  - name: Offset files his claim
    when: Noon tomorrow
involves:
  - {who: Mervyn T. Offset, role: Has ordered the notepaper.}
  - {who: The Gaffer, role: Has never been so shiny.}
  - {who: Bet Thwack, role: Thinks that she did not hit them hard enough.}
  - {who: Wilf Thwack, role: Holds the duster.}
  - {who: Dame Hester Dwindling, role: Is keeping the rain out with the answer.}
  - {who: Prudence A. Docket, role: Will write down what she sees.}
