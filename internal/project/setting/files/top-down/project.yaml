format: 1
setting: top-down

# The kinds of body that scenes can use. Units are metres, seconds and degrees.
kinds:
  player:
    shape: person
    colour: "#2f7de1"
    size: [0.5, 0.6, 1.75]
    speed: 5
    variables:
      health: {start: 100, min: 0, max: 100}
  wall: {colour: "#6f6a7d", size: [4, 0.4, 2]}
