format: 1
name: Arena
setting: top-down
first_scene: melee

# No action moves a body. You steer it, and keys are only for deeds.
kinds:
  brawler:
    shape: person
    colour: "#d6322e"
    size: [0.7, 0.8, 1.9]
    touching: fault
    speed: 3.5
    acceleration: 14
    braking: 20
    turn_rate: 540
    actions:
      punch: {key: Space, target: player, state: punching, rate: {its health: -2}}

  archer:
    shape: person
    colour: "#3a9b5c"
    size: [0.5, 0.6, 1.75]
    touching: fault
    speed: 4
    acceleration: 14
    braking: 20
    turn_rate: 540
    actions:
      shoot: {key: Space, target: player, state: shooting, rate: {its health: -1}}

  dog:
    model: models/dog.obj
    colour: "#5b3a1e"
    size: [1.1, 0.4, 0.7]
    touching: fault
    speed: 6
    acceleration: 16
    braking: 24
    turn_rate: 720
    actions:
      grab: {key: Space, channel: mouth, get: ball}
      drop: {key: E, channel: mouth, put: ball}

  player:
    shape: person
    colour: "#2f5fd1"
    size: [0.5, 0.6, 1.8]
    touching: fault
    speed: 6
    acceleration: 10
    braking: 14
    turn_rate: 540
    variables:
      health: {start: 100, min: 0, max: 100}

  ball: {model: models/ball.obj, colour: "#f25c05", size: [0.35, 0.35, 0.35], solid: false}

  # Agents do not perceive scenery, but they find their way round it.
  wall: {colour: "#8b8f98", size: [10, 0.6, 1.6], scenery: true}
