format: 1
duration: 60
trainee: player
player: player
background: {image: backgrounds/tiles.png, at: [0, 0], width: 30}

cast:
  - {id: player, kind: player, at: [-12, -6]}

  - {kind: wall, at: [0, 9.25], size: [31, 0.5, 2.2]}
  - {kind: wall, at: [0, -9.25], size: [31, 0.5, 2.2]}
  - {kind: wall, at: [15.25, 0], size: [0.5, 18, 2.2]}
  - {kind: wall, at: [-15.25, 0], size: [0.5, 18, 2.2]}
  - {kind: wall, at: [-7, -5.25], size: [0.5, 7.5, 2.2]}
  - {kind: wall, at: [-7, 6], size: [0.5, 6, 2.2]}
  - {kind: wall, at: [-12.25, -4.75], size: [5.5, 0.5, 2.2]}
  - {kind: crate, at: [-2, -6]}
  - {kind: crate, at: [-0.3, -6.4]}
  - {kind: crate, at: [-4.5, 7]}
  - {kind: crate, at: [13.5, 0]}
