format: 1

# The kinds of body that scenes can use. Units are metres, seconds and degrees.
kinds:
  agent:
    shape: person
    colour: "#e4572e"
    size: [0.5, 0.6, 1.8]
    acceleration: 6
    braking: 8
    actions:
      walk: {key: W, latch: true, speed: 2}
      stop: {key: Space, latch: true, speed: 0}
      left: {key: A, turn: 90}
      right: {key: D, turn: -90}

  crate:
    colour: "#c08a4a"
    size: [1.2, 1.2, 1.2]
