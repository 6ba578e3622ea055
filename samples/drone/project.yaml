format: 1
name: Drone
first_scene: balloons

# Units are metres, seconds and degrees. Z is up.
kinds:
  drone:
    shape: drone
    size: [1.6, 1.6, 0.45]
    acceleration: 4
    braking: 6
    turn_rate: 90
    actions:
      fly: {key: W, latch: true, speed: 6}
      hover: {key: Space, latch: true, speed: 0}
      climb: {key: Up, climb: 1.6}
      dive: {key: Down, climb: -1.6}

  balloon: {shape: balloon, size: [3.6, 3.6, 4.6]}

  # Agents do not perceive scenery, and takes leave it out.
  house: {shape: house, colour: "#e8d5b5", size: [8, 10, 6], scenery: true}
  tree: {shape: tree, colour: "#4f9153", size: [3.4, 3.4, 5], scenery: true}
