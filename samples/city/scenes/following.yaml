format: 1
about: Steer the car, and keep your distance behind whichever is ahead in your lane. Cars in the other lane do not matter.
duration: 56
trainee: me
starts_with: go

routes:
  eastward: {points: [[-400, -1.75], [400, -1.75]]}
  westward: {opposite: eastward}
  side street: {points: [[-400, -1.75], [128, -1.75], [128, -300]], round: 10}

cast:
  - {id: me, kind: car, route: eastward, along: 400, speed: 9}
  - id: blue
    kind: car
    colour: "#2f7fd1"
    route: side street
    along: 445
    speed: 3
    pattern:
      - {speed: 3}
      - {wait: 9, speed: 0}
      - {wait: 6, speed: 7}
  - id: violet
    kind: car
    colour: "#7b5ea7"
    route: eastward
    along: 640
    pattern:
      - {until: {body: me, within: 6}, wait: 3, speed: 6}
      - {wait: 8, speed: 2}

  - {kind: car, colour: "#3aa876", route: westward, along: 350, speed: 8, pattern: [{speed: 8}]}
  - {kind: car, colour: "#f2c14e", route: westward, along: 120, speed: 8, pattern: [{speed: 8}]}
  - {kind: car, colour: "#e8e8e8", at: [95, -5.5], still: true}

  # Scenery
  - {kind: house, at: [30, 15], heading: -90}
  - {kind: house, at: [80, -16], heading: 90, colour: "#b9cdb0"}
  - {kind: house, at: [130, 15], heading: -90, colour: "#d9a88f"}
  - {kind: tree, at: [55, 10]}
  - {kind: tree, at: [160, -10]}
