format: 1
about: Stand until the player comes within about 9 m, and then go for him. Hold Space to punch while he is in reach. Give up when he gets away.
duration: 42
trainee: brawler
background: {image: backgrounds/sand.png, at: [0, 0], width: 44}

cast:
  - {id: brawler, kind: brawler, at: [2, 0], heading: 180}
  - id: player
    kind: player
    at: [-16, 3]
    pattern:
      - {wait: 1, to: [-6, 3], speed: 2.5}
      - {wait: 3.5, to: [-11, 0], speed: 1.8}
      - {wait: 1.5, to: [-19, -11], speed: 7.5}
      - to: [8, -12]
      - {wait: 2, to: [-5, -11], speed: 2.5}
      - {wait: 3.5, to: [-2, -13], speed: 1.8}
      - {wait: 1, to: [20, -9], speed: 7.5}
      - {wait: 1, to: [17, 4], speed: 2.5}

  - {kind: wall, at: [0, 15.3], size: [45.2, 0.6, 1.6]}
  - {kind: wall, at: [0, -15.3], size: [45.2, 0.6, 1.6]}
  - {kind: wall, at: [22.3, 0], size: [0.6, 30, 1.6]}
  - {kind: wall, at: [-22.3, 0], size: [0.6, 30, 1.6]}
