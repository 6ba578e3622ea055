format: 1
trainee: crawler
player: me
cast:
  - {id: me, kind: player, at: [-12, 0]}
  - {id: crawler, kind: crawler, at: [0, 0]}
  - {kind: platform, at: [0, -1]}
  - {kind: platform, at: [-12, -1]}
