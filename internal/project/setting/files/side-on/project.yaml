format: 1
setting: side-on

# The kinds of body that scenes can use. Units are metres, seconds and degrees.
kinds:
  player:
    shape: person
    colour: "#2f7de1"
    size: [0.6, 0.6, 1.6]
    speed: 6
    acceleration: 45
    braking: 60
    variables:
      health: {start: 100, min: 0, max: 100}
    actions:
      jump: {key: Space, jump: 3.5}
  platform: {colour: "#8a6a4f", size: [5, 2, 0.5], scenery: true}
  # The world places these two, for agents to perceive.
  ledge: {shape: zone, colour: "#f5a623", size: [0.4, 1, 1], marks: ledges}
  wall: {shape: zone, colour: "#b06cf0", size: [0.2, 1, 1], marks: walls}
