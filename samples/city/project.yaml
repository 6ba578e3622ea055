format: 1
name: City
setting: driving
first_scene: city

# Units are metres, seconds and degrees. Traffic keeps right.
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

  pedestrian:
    shape: person
    colour: "#f2b134"
    size: [0.5, 0.6, 1.75]
    turn_rate: 360

  crossroad: {shape: zone, colour: "#d9c98a", size: [7, 7, 0]}
  light: {shape: light, size: [0.4, 0.4, 3.4]}

  # Agents do not perceive scenery, and takes leave it out.
  zebra: {shape: zebra, colour: white, size: [4, 7, 0], scenery: true}
  house: {shape: house, colour: "#e8d5b5", size: [8, 10, 7], scenery: true, solid: false}
  tree: {shape: tree, colour: "#4f9153", size: [3.4, 3.4, 6], scenery: true, solid: false}
