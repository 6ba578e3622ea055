format: 1

requirements:
  # Guards do not step aside for each other, and an intruder walks up to fight.
  - {name: no collision, except: [camp, intruders]}

  - name: flees when badly hurt
    when: an intruder is within 25 m and my health < 30
    then: I am doing "flee"
    within: 0.5 s

  - name: chases an intruder who comes close
    when: an intruder is within 5.5 m and my health >= 35
    then: I am doing "chase"
    within: 0.5 s

  - name: keeps up a chase
    scenes: [diversion]
    when: I am doing "chase" and always[0.3 s] an intruder is within 11 m
    then: always[0.3 s] I am doing "chase"

  - name: keeps watch after a chase
    scenes: [diversion]
    xstl: eventually I am doing "watch"

  - name: goes to look at a noise
    when: a body is emitting "noise" and within 28 m and I am not doing "chase"
    then: always[0.5 s, 1 s] I am doing "go to"
    except: [locked-store]

  - name: gives up on a place that he cannot reach
    scenes: [locked-store]
    xstl: eventually I am doing "shrug"
