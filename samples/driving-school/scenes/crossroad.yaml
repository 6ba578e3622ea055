format: 1
about: Slow down as you come to a crossroad. Stop for a car that approaches from your right, but not for one from your left.
duration: 28
trainee: me
starts_with: go

roads:
  - points: [[-60, 0], [260, 0]]
  - points: [[55, -120], [55, 200]]
  - points: [[120, -120], [120, 120]]

cast:
  - {id: me, kind: car, at: [0, -1.75], speed: 9, route: [[250, -1.75]]}
  - {id: first-crossroad, kind: crossroad, at: [55, 0]}
  - {id: second-crossroad, kind: crossroad, at: [120, 0]}

  - id: from-right
    kind: car
    colour: "#2f7fd1"
    at: [56.75, -40]
    heading: 90
    pattern:
      - until: {body: me, within: 57}
      - {to: [56.75, 190], speed: 6}

  # It waits at the line until you have passed.
  - id: from-left
    kind: car
    colour: "#f2c14e"
    at: [118.25, 42]
    heading: -90
    pattern:
      - until: {body: me, within: 58}
      - {to: [118.25, 7], speed: 6}
      - until: {body: me, within: 7}
      - until: {body: me, beyond: 10}
      - to: [118.25, -110]

  - {id: parked, kind: car, colour: "#8a9ba8", at: [84, -10], heading: 90}

  # Scenery
  - {kind: house, at: [84, -18], heading: 90, colour: "#d9a88f"}
  - {kind: house, at: [80, 17], heading: -90, colour: "#c9d6df"}
  - {kind: house, at: [-20, 15], heading: -90, colour: "#e8d5b5"}
  - {kind: house, at: [4, 15], heading: -90, colour: "#e6c79c"}
  - {kind: house, at: [28, 16], heading: -90, colour: "#b9cdb0"}
  - {kind: house, at: [150, 16], heading: -90, colour: "#e6c79c"}
  - {kind: house, at: [174, 17], heading: -90, colour: "#f0e6d2"}
  - {kind: house, at: [198, 15], heading: -90, colour: "#e8d5b5"}
  - {kind: house, at: [-11, -16], heading: 90, colour: "#f0e6d2"}
  - {kind: house, at: [15, -15], heading: 90, colour: "#b9cdb0"}
  - {kind: house, at: [151, -16], heading: 90, colour: "#b9cdb0"}
  - {kind: house, at: [177, -15], heading: 90, colour: "#f0e6d2"}
  - {kind: house, at: [203, -17], heading: 90, colour: "#c9d6df"}
  - {kind: tree, at: [-9, 10]}
  - {kind: tree, at: [15, 11]}
  - {kind: tree, at: [39, 10]}
  - {kind: tree, at: [87, 11]}
  - {kind: tree, at: [135, 10.5]}
  - {kind: tree, at: [161, 11]}
  - {kind: tree, at: [185, 11]}
  - {kind: tree, at: [209, 10.5]}
  - {kind: tree, at: [0, -10.5]}
  - {kind: tree, at: [26, -10]}
  - {kind: tree, at: [70, -10]}
  - {kind: tree, at: [92, -10.5]}
  - {kind: tree, at: [136, -11]}
  - {kind: tree, at: [162, -11]}
  - {kind: tree, at: [188, -10.5]}
  - {kind: tree, at: [214, -11]}
