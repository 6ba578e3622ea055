format: 1
setting: team

# The kinds of body that scenes can use. Units are metres, seconds and degrees.
kinds:
  worker:
    shape: person
    colour: "#e4572e"
    size: [0.5, 0.6, 1.75]
    solid: false   # the two squeeze past each other
    turn_rate: 360
    actions:
      walk: {key: W, speed: 1.6}
      left: {key: A, turn: 120}
      right: {key: D, turn: -120}
      switch: {key: E, external: true, time: 1, channel: hands, face: panel}
      turn valve: {key: V, external: true, time: 2, channel: hands, face: valve}
      repair: {key: R, external: true, time: 3, channel: hands, face: pump}

  pump: {colour: "#3f8f7a", size: [2.4, 1.4, 1.4]}
  panel: {colour: "#d6322e", size: [0.4, 0.8, 1.5]}
  valve: {shape: barrel, colour: "#3aa0d8", size: [0.6, 0.6, 1]}

  # Agents do not notice scenery, but they find their way round it.
  wall: {colour: "#8d97a3", size: [4, 0.3, 1.6], scenery: true}
