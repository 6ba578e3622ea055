format: 1
trainee: ogre
player: me
cast:
  - {id: me, kind: player, at: [-4, 0]}
  - {id: ogre, kind: big ogre, at: [7, 0], variables: {home: far shrine}}
  - {id: near shrine, kind: shrine, at: [0, 6]}
  - {id: far shrine, kind: shrine, at: [0, -9]}
  - {kind: wall, at: [4, 0]}
  - {id: dog, kind: dog, at: [20, 20]}
  - {id: child, kind: child, at: [18, 20], pattern: [{wait: 1, emit: throw}]}
  - {id: ball, kind: ball, at: [18, 21], pattern: [{until: {event: throw}, to: [28, 24], speed: 12}, {state: thrown}]}
  - {id: cart, kind: cart, at: [-20, 20], route: [[-10, 20], [-10, 30]]}
