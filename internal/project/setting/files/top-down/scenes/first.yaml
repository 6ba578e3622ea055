format: 1
trainee: player

cast:
  - {id: player, kind: player, at: [0, 0]}
