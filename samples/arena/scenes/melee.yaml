format: 1
about: All three, among walls that they were not taught in. Click one, and open Why to ask what moves it.
duration: 40
trainee: archer
background: {image: backgrounds/sand.png, at: [0, 0], width: 44}

cast:
  - {id: archer, kind: archer, at: [1, 4], heading: 200}
  - {id: brawler, kind: brawler, at: [-1, -3], heading: 160}
  - {id: bruiser, kind: brawler, at: [12, -3], heading: 180}
  - {id: dog, kind: dog, at: [-10, 0]}
  - id: player
    kind: player
    at: [-8, 1]
    pattern:
      - {wait: 1, emit: throw}
      - {wait: 9, to: [-10, 10], speed: 6}
      - to: [9, 11]
      - {to: [10, 4], speed: 2}
      - {wait: 4, to: [-5, 5], speed: 4.5}
  - id: ball
    kind: ball
    at: [-7.3, 1.5]
    state: lying
    pattern:
      - {until: {event: throw}, state: flying, to: [-13, 4, 3], speed: 12}
      - to: [-19, 6, 0.175]
      - state: thrown
      - {until: {body: player, within: 2.5}, state: lying}

  - {kind: wall, at: [-3, -2], size: [0.6, 6, 1.6]}
  - {kind: wall, at: [10, 0], size: [7, 0.6, 1.6]}
  - {kind: wall, at: [-14.5, 4], size: [0.6, 6, 1.6]}

  - {kind: wall, at: [0, 15.3], size: [45.2, 0.6, 1.6]}
  - {kind: wall, at: [0, -15.3], size: [45.2, 0.6, 1.6]}
  - {kind: wall, at: [22.3, 0], size: [0.6, 30, 1.6]}
  - {kind: wall, at: [-22.3, 0], size: [0.6, 30, 1.6]}
