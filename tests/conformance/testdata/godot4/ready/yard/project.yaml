format: 1
setting: top-down
variables: {alarm: 0}
kinds:
  player:
    shape: person
    size: [0.5, 0.6, 1.75]
    speed: 5
    variables: {health: {start: 100, min: 0, max: 100}}
    actions:
      attack: {key: Space, attack: {reach: 2, damage: 60}}
  big ogre:
    shape: monster
    size: [0.7, 0.9, 1.8]
    variables: {health: {start: 100, min: 0, max: 100}, home: {holds: body}}
    actions:
      attack: {key: Space, target: player, attack: {damage: 5}, set: {world's alarm: 1}}
      heal: {key: E, target: shrine, within: 1.5, rate: {health: 30}}
      roar: {key: R, emit: roar}
  dog:
    shape: dog
    size: [0.8, 0.3, 0.5]
    actions:
      grab: {key: Space, get: ball}
      drop: {key: E, put: ball}
  cart:
    size: [2, 1, 1]
    actions:
      roll: {key: W, speed: 3}
  child: {shape: person, size: [0.4, 0.4, 1.2]}
  ball: {shape: ball, size: [0.3, 0.3, 0.3]}
  shrine: {shape: shrine, size: [1.6, 1.6, 1.4], solid: false}
  wall: {size: [0.5, 5, 2], scenery: true}
