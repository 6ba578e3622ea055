format: 1
about: No take was recorded here. While the car waits at the zebra, someone cuts across just in front of it.
duration: 16
trainee: me
starts_with: go

roads:
  - points: [[-60, 0], [200, 0]]

cast:
  - {id: me, kind: car, at: [0, -1.75], speed: 9, route: [[190, -1.75]]}

  - id: on-the-zebra
    kind: pedestrian
    colour: "#3d9be9"
    at: [47, 4.5]
    heading: -90
    pattern:
      - {to: [47, -5.1], speed: 1.1}
      - {to: [80, -5.1], speed: 1.3}

  # This one waits until the car stands short of the place where they cross.
  - id: in-a-hurry
    kind: pedestrian
    colour: "#e86a92"
    at: [43, -5.1]
    heading: 90
    pattern:
      - until: {when: a car is still and wholly left and within 8 m}
      - {to: [43, 5.1], speed: 1.4}
      - {to: [10, 5.1], speed: 1.4}

  - {kind: zebra, at: [47, 0]}

  # Scenery
  - {kind: house, at: [14, 15], heading: -90, colour: "#c9d6df"}
  - {kind: house, at: [40, 16], heading: -90, colour: "#e6c79c"}
  - {kind: house, at: [68, 15], heading: -90}
  - {kind: house, at: [26, -16], heading: 90, colour: "#b9cdb0"}
  - {kind: house, at: [58, -15], heading: 90, colour: "#d9a88f"}
  - {kind: tree, at: [28, 10]}
  - {kind: tree, at: [42, -11]}
  - {kind: tree, at: [82, 11]}

vary:
  - {body: in-a-hurry, left: [-1, 1]}
