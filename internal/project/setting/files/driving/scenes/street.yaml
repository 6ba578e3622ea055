format: 1
about: Follow the blue car. Stop when it stops in front of you, and go on when it does.
duration: 45
trainee: car
player: player
starts_with: go

roads:
  - points: [[-40, 0], [340, 0]]

cast:
  - {id: car, kind: car, at: [0, -1.75], route: [[330, -1.75]]}
  - id: player
    kind: player
    at: [22, -1.75]
    pattern:
      - {to: [70, -1.75], speed: 9}
      - {wait: 6, to: [165, -1.75]}
      - {wait: 4, to: [235, -1.75]}
      - {wait: 5, to: [338, -1.75]}
  - id: pedestrian
    kind: pedestrian
    at: [77, -5]
    heading: 90
    pattern:
      - {until: {body: player, within: 12}, to: [77, 5], speed: 1.4}

  - {kind: wall, at: [150, 7.5], size: [380, 0.4, 0.9]}
  - {kind: wall, at: [150, -7.5], size: [380, 0.4, 0.9]}
  - {kind: house, at: [10, 16], heading: -90}
  - {kind: house, at: [35, -16], heading: 90}
  - {kind: tree, at: [32, 11]}
  - {kind: house, at: [60, 16], heading: -90}
  - {kind: house, at: [85, -16], heading: 90}
  - {kind: tree, at: [82, 11]}
  - {kind: house, at: [120, 16], heading: -90}
  - {kind: house, at: [145, -16], heading: 90}
  - {kind: tree, at: [142, 11]}
  - {kind: house, at: [180, 16], heading: -90}
  - {kind: house, at: [205, -16], heading: 90}
  - {kind: tree, at: [202, 11]}
  - {kind: house, at: [240, 16], heading: -90}
  - {kind: house, at: [265, -16], heading: 90}
  - {kind: tree, at: [262, 11]}
  - {kind: house, at: [300, 16], heading: -90}
  - {kind: house, at: [325, -16], heading: 90}
  - {kind: tree, at: [322, 11]}
