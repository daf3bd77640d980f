kind: situation
name: The Watered Stock
summary: Someone is selling a goddess's soup, and topping up the pot from the bay.
was: >-
  Sister Maudlin Pease kept the stockpot of the [[Order of the Long Table]] for thirty years, until
  she lost the roof fund at dice to Grizzik Batter of [[McGibbet's]].
now: >-
  She is paying him a gallon a night and making up the level from the [[Bay of Wush]], and the soup
  has begun to draw [[Wushwash|wushwashes]] up the drains.
will_be: >-
  On [[Umma Ladle]]'s feast day Pease will serve it to two thousand of the poor of [[Ko-Sha]], who
  will leave sideways.
steps:
  - A wushwash is found in the scullery
  - name: Pease accuses the pot-boy
    description: She has not slept since, and cannot look at him.
  - Batter asks for two gallons a night
  - name: The soup is served to the poor
    when: The feast day
involves:
  - who: Order of the Long Table
    role: Wants the thief found, and has put Pease in charge of the search.
  - who: McGibbet's
    role: Batter has never had repeat customers before, and will fight to keep them.
  - who: Wushwash
    role: Can smell home.
  - who: Umma Ladle
    role: Knows, and is waiting for Pease to tell her.
  - who: Godsyard
    role: Where the pot is.
