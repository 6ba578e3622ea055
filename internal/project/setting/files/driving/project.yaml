format: 1
setting: driving

# The kinds of body that scenes can use. Units are metres, seconds and degrees. Traffic keeps right.
kinds:
  car:
    shape: car
    colour: "#e4572e"
    size: [4.2, 1.8, 1.5]
    wheeled: true
    acceleration: 3.5
    braking: 7
    turn_rate: 90
    actions:
      go: {key: W, channel: pedals, latch: true, speed: 9}
      slow: {key: S, channel: pedals, latch: true, speed: 4}
      stop: {key: Space, channel: pedals, latch: true, speed: 0}

  player: {shape: car, colour: "#2f7de1", size: [4.2, 1.8, 1.5], speed: 14, wheeled: true, acceleration: 4, braking: 7, turn_rate: 90}
  pedestrian: {shape: person, colour: "#f2b134", size: [0.5, 0.6, 1.75], turn_rate: 360}

  # Agents do not notice scenery.
  wall: {colour: "#b9b2a5", size: [10, 0.4, 0.9], scenery: true}
  house: {shape: house, colour: "#e8d5b5", size: [8, 10, 7], scenery: true}
  tree: {shape: tree, colour: "#4f9153", size: [3.4, 3.4, 6], scenery: true}
