format: 1
about: Nothing was taught here. Press Play to see the drone find its way among balloons that drift, on a route that bends and rises.
duration: 34
trainee: me
starts_with: fly

cast:
  - {id: me, kind: drone, at: [0, 0, 10], speed: 6, route: [[80, 0, 10], [110, 20, 16], [220, 20, 16]]}

  - {id: high-1, kind: balloon, at: [28, 0.5, 11.6], colour: "#3d9be9"}
  - {id: low-1, kind: balloon, at: [70, 0, 8.4], colour: "#f2b134", pattern: [{to: [50, 0, 8.4], speed: 1}]}
  - {id: low-2, kind: balloon, at: [136, 19.5, 14.3], colour: "#e86a92"}
  - {id: high-2, kind: balloon, at: [172, 34, 17.7], colour: "#8e6bbf", pattern: [{to: [172, 20, 17.7], speed: 0.6}]}

  - {kind: balloon, at: [44, 22, 16], colour: "#2aa7a1"}
  - {kind: balloon, at: [104, -12, 22], colour: "#d1495b"}
  - {kind: balloon, at: [154, 44, 9], colour: "#f2b134"}

  # Scenery
  - {kind: house, at: [18, 18], heading: -90, colour: "#b9cdb0"}
  - {kind: house, at: [56, -16], heading: 90, colour: "#f0e6d2"}
  - {kind: house, at: [84, 30], heading: -90, colour: "#e6c79c"}
  - {kind: house, at: [122, -6], heading: 90, colour: "#c9d6df"}
  - {kind: house, at: [140, 38], heading: -90, colour: "#d9a88f"}
  - {kind: house, at: [186, 2], heading: -90, colour: "#b9cdb0"}
  - {kind: tree, at: [30, 14]}
  - {kind: tree, at: [68, -12]}
  - {kind: tree, at: [96, 26]}
  - {kind: tree, at: [134, -2]}
  - {kind: tree, at: [152, 34]}
  - {kind: tree, at: [198, -2]}
