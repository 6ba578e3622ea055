format: 1

requirements:
  - name: the brawler punches a player in reach
    kind: brawler
    when: a player is within 0.3 m
    then: I am doing "punch"
    within: 0.6 s

  - name: the brawler catches a player who stands near
    kind: brawler
    when: always[5 s] a player is still and within 7 m
    then: a player is within 1 m
    within: 5 s

  - name: the archer shoots at a player who stands
    kind: archer
    when: always[1 s] a player is still and within 9 m and beyond 5 m
    then: I am doing "shoot"
    within: 1 s

  - name: the dog fetches the ball
    kind: dog
    when: a ball is "thrown" and not "carried"
    then: I am "carrying"
    within: 6 s
