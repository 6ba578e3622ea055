format: 1
duration: 60
trainee: player
player: player

# A place is how far along a body is, and the height of its foot.
cast:
  - {id: player, kind: player, at: [-9, 0]}
  - {id: floor, kind: platform, at: [-4, -2], size: [16, 2, 2]}
  - {id: bank, kind: platform, at: [12, -2], size: [10, 2, 2]}
  - {id: cliff, kind: platform, at: [-13, -2], size: [2, 2, 8]}
  - {id: tower, kind: platform, at: [18, -2], size: [2, 2, 8]}
  - {id: shelf, kind: platform, at: [-4, 2.5], size: [6, 2, 0.5]}
  - {id: bridge, kind: platform, at: [11.5, 2.5], size: [5, 2, 0.5]}
  - {id: perch, kind: platform, at: [4, 5.5], size: [6, 2, 0.5]}
