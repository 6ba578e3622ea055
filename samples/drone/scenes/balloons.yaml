format: 1
about: The drone keeps to its route. Hold Up to climb over a balloon that hangs lower than you, and Down to dive under one that hangs higher.
duration: 27
trainee: me
starts_with: fly

roads:
  - points: [[-40, 0], [220, 0]]

cast:
  - {id: me, kind: drone, at: [0, 0, 12], speed: 6, route: [[200, 0, 12]]}

  - {id: low-1, kind: balloon, at: [30, 0, 10.2], colour: "#f2b134"}
  - {id: high-1, kind: balloon, at: [66, 0, 13.8], colour: "#8e6bbf"}
  - {id: high-2, kind: balloon, at: [104, 0, 13.5], colour: "#3d9be9"}
  - {id: low-2, kind: balloon, at: [138, 0, 10.5], colour: "#e86a92"}

  # These are out of the way.
  - {id: aloft, kind: balloon, at: [86, 4, 30], colour: "#2aa7a1"}
  - {id: aside, kind: balloon, at: [50, -19, 9], colour: "#d1495b"}

  # Scenery
  - {kind: house, at: [14, 16], heading: -90, colour: "#b9cdb0"}
  - {kind: house, at: [44, 17], heading: -90, colour: "#f0e6d2"}
  - {kind: house, at: [76, 15], heading: -90, colour: "#e6c79c"}
  - {kind: house, at: [108, 17], heading: -90, colour: "#c9d6df"}
  - {kind: house, at: [142, 16], heading: -90, colour: "#d9a88f"}
  - {kind: house, at: [174, 15], heading: -90, colour: "#b9cdb0"}
  - {kind: house, at: [26, -16], heading: 90, colour: "#f0e6d2"}
  - {kind: house, at: [68, -17], heading: 90, colour: "#e6c79c"}
  - {kind: house, at: [98, -15], heading: 90, colour: "#c9d6df"}
  - {kind: house, at: [128, -17], heading: 90, colour: "#d9a88f"}
  - {kind: house, at: [162, -16], heading: 90, colour: "#b9cdb0"}
  - {kind: tree, at: [26, 12]}
  - {kind: tree, at: [56, 13]}
  - {kind: tree, at: [88, 11]}
  - {kind: tree, at: [120, 13]}
  - {kind: tree, at: [154, 12]}
  - {kind: tree, at: [186, 11]}
  - {kind: tree, at: [38, -12]}
  - {kind: tree, at: [80, -13]}
  - {kind: tree, at: [110, -11]}
  - {kind: tree, at: [140, -13]}
  - {kind: tree, at: [174, -12]}
