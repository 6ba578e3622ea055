format: 1
setting: side-on
kinds:
  player:
    shape: person
    size: [0.5, 0.6, 1.75]
    actions:
      jump: {key: Space, jump: 3}
  crawler:
    shape: monster
    size: [0.8, 0.8, 1]
    actions:
      walk: {key: W, latch: true, speed: 3}
      turn round: {key: T, turn: 180}
  platform: {size: [8, 2, 1], scenery: true}
  ledge: {shape: zone, size: [0.4, 1, 1], marks: ledges}
