format: 1
duration: 60
trainee: player
player: player
background: {image: backgrounds/flagstones.png, at: [0, 0], width: 30}

cast:
  - {id: player, kind: player, at: [-12, -6]}

  - {kind: wall, at: [0, 9.25], size: [31, 0.5, 1.6]}
  - {kind: wall, at: [0, -9.25], size: [31, 0.5, 1.6]}
  - {kind: wall, at: [15.25, 0], size: [0.5, 18, 1.6]}
  - {kind: wall, at: [-15.25, 0], size: [0.5, 18, 1.6]}
  - {kind: wall, at: [-8, 5], size: [1.2, 1.2, 1.6]}
  - {kind: wall, at: [-4, -6.5], size: [1.2, 1.2, 1.6]}
