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
    when: 'I am doing "chase" and my health >= 60 and always[0.3 s] #first is within 10 m'
    then: always[0.3 s] I am doing "chase"
    scenes: [intruders]

  - name: goes to look at a noise
    when: a body is emitting "noise" and within 28 m
    then: always[1 s, 2 s] I am not doing "patrol"
    except: [locked-store]

  - name: gives up on a place that he cannot reach
    scenes: [locked-store]
    xstl: eventually I am doing "shrug"
