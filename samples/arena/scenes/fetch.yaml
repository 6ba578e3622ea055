format: 1
about: Stay near the player. When the ball has landed, run to it, grab it with Space, bring it back, and drop it with E.
duration: 48
trainee: dog
background: {image: backgrounds/sand.png, at: [0, 0], width: 44}

cast:
  - {id: dog, kind: dog, at: [-13, -5]}
  - id: player
    kind: player
    at: [-10, -3]
    pattern:
      - {to: [-7, 1], speed: 2}
      - to: [-3, 0]
      - to: [-2, -3]
      - {wait: 1, emit: throw}
      - {until: {event: back}, wait: 2, emit: throw}
      - {until: {event: back}, wait: 3, emit: throw}
      - {until: {event: back}, wait: 1, to: [5, -6], speed: 3}
      - {to: [12, -3], speed: 1.5}
  # The throws differ in length, so that no timer can stand in for coming back.
  - id: ball
    kind: ball
    at: [-1, -2]
    state: lying
    pattern:
      - {until: {event: throw}, state: flying, to: [6, 1], speed: 14}
      - state: thrown
      - {until: {body: player, within: 2.5}, state: lying, emit: back}
      - {until: {event: throw}, state: flying, to: [-19, 11]}
      - state: thrown
      - {until: {body: player, within: 2.5}, state: lying, emit: back}
      - {until: {event: throw}, state: flying, to: [-11, -12]}
      - state: thrown
      - {until: {body: player, within: 2.5}, state: lying, emit: back}

  - {kind: wall, at: [0, 15.3], size: [45.2, 0.6, 1.6]}
  - {kind: wall, at: [0, -15.3], size: [45.2, 0.6, 1.6]}
  - {kind: wall, at: [22.3, 0], size: [0.6, 30, 1.6]}
  - {kind: wall, at: [-22.3, 0], size: [0.6, 30, 1.6]}
