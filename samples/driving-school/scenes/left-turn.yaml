format: 1
about: You turn left. Slow down for the crossroad, stop for oncoming cars that will cross your path, and then for the pedestrian on your exit.
duration: 28
trainee: me
starts_with: go

routes:
  from west: {points: [[-160, -1.75], [-7, -1.75]], then: {to east: 2, to north: 1, to south: 1}}
  from east: {points: [[160, 1.75], [7, 1.75]], then: {to west: 2, to south: 1, to north: 1}}
  from south: {points: [[1.75, -160], [1.75, -7]], then: [to north, to east]}
  from north: {points: [[-1.75, 160], [-1.75, 7]], then: [to south, to west]}
  to west: {opposite: from west}
  to east: {opposite: from east}
  to south: {opposite: from south}
  to north: {opposite: from north}

cast:
  - {id: me, kind: car, route: [from west, to north], along: 80, speed: 9}
  - {id: crossroad, kind: crossroad, at: [0, 0]}

  # This one is through the junction long before you come to it.
  - {id: early, kind: car, colour: "#8a9ba8", route: to west, speed: 8, pattern: [{speed: 8}]}

  - id: oncoming
    kind: car
    colour: "#2f7fd1"
    route: [from east, to west]
    along: 120
    pattern:
      - {until: {body: me, within: 82}, speed: 7}

  - id: follower
    kind: car
    colour: "#3aa876"
    route: [from east, to west]
    along: 114
    pattern:
      - {until: {body: oncoming, beyond: 3}, speed: 7}

  - id: on-exit
    kind: pedestrian
    at: [5.1, 12]
    heading: 180
    pattern:
      - {until: {body: follower, within: 14}, wait: 3.5}
      - {to: [-5.1, 12], speed: 0.8}
      - {to: [-5.1, 60], speed: 1.3}

  # This one crosses straight ahead of you, where you will not go.
  - id: straight-ahead
    kind: pedestrian
    colour: "#e86a92"
    at: [11, 5.1]
    heading: -90
    pattern:
      - {to: [11, -5.1], speed: 1.1}
      - {to: [60, -5.1], speed: 1.3}

  - {kind: zebra, at: [0, 12], heading: 90}
  - {kind: zebra, at: [11, 0]}

  # Scenery
  - {kind: house, at: [-72, 16], heading: -90, colour: "#f0e6d2"}
  - {kind: house, at: [-72, -16], heading: 90, colour: "#e8d5b5"}
  - {kind: house, at: [-48, 16], heading: -90, colour: "#b9cdb0"}
  - {kind: house, at: [-48, -16], heading: 90, colour: "#d9a88f"}
  - {kind: house, at: [-24, 16], heading: -90, colour: "#e6c79c"}
  - {kind: house, at: [-24, -16], heading: 90, colour: "#e6c79c"}
  - {kind: house, at: [26, 16], heading: -90, colour: "#f0e6d2"}
  - {kind: house, at: [26, -16], heading: 90, colour: "#b9cdb0"}
  - {kind: house, at: [50, 16], heading: -90, colour: "#b9cdb0"}
  - {kind: house, at: [50, -16], heading: 90, colour: "#b9cdb0"}
  - {kind: house, at: [74, 16], heading: -90, colour: "#e6c79c"}
  - {kind: house, at: [74, -16], heading: 90, colour: "#c9d6df"}
  - {kind: house, at: [16, -44], heading: 180, colour: "#e8d5b5"}
  - {kind: house, at: [-16, -44], heading: 0, colour: "#b9cdb0"}
  - {kind: house, at: [16, 44], heading: 180, colour: "#f0e6d2"}
  - {kind: house, at: [-16, 44], heading: 0, colour: "#c9d6df"}
  - {kind: house, at: [16, 68], heading: 180, colour: "#c9d6df"}
  - {kind: house, at: [-16, 68], heading: 0, colour: "#e8d5b5"}
  - {kind: house, at: [16, 92], heading: 180, colour: "#e8d5b5"}
  - {kind: house, at: [-16, 92], heading: 0, colour: "#f0e6d2"}
  - {kind: tree, at: [-60, 10.5]}
  - {kind: tree, at: [-60, -10.5]}
  - {kind: tree, at: [-36, 10.5]}
  - {kind: tree, at: [-36, -10.5]}
  - {kind: tree, at: [38, 10.5]}
  - {kind: tree, at: [38, -10.5]}
  - {kind: tree, at: [62, 10.5]}
  - {kind: tree, at: [62, -10.5]}
  - {kind: tree, at: [10.5, -31]}
  - {kind: tree, at: [-10.5, -31]}
  - {kind: tree, at: [10.5, 31]}
  - {kind: tree, at: [-10.5, 31]}
  - {kind: tree, at: [10.5, 56]}
  - {kind: tree, at: [-10.5, 56]}
  - {kind: tree, at: [10.5, 80]}
  - {kind: tree, at: [-10.5, 80]}
