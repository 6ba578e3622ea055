format: 1

# The kinds of body that scenes can use. Units are metres, seconds and degrees.
kinds:
  agent:
    shape: person
    size: [0.5, 0.6, 1.8]
    actions:
      walk: {key: W, speed: 2}
