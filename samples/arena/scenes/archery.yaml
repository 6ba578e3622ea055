format: 1
about: Circle the player clockwise at about 6 m once he is within 12 m, and face him. Hold Space to shoot while he stands still. Back away when he comes close.
duration: 44
trainee: archer
background: {image: backgrounds/sand.png, at: [0, 0], width: 44}

cast:
  - {id: archer, kind: archer, at: [5, 1], heading: 180}
  - id: player
    kind: player
    at: [-17, -2]
    pattern:
      - {wait: 2, to: [-3, -2], speed: 2.5}
      - {wait: 4, to: [-2, 2], speed: 1.2}
      # He rushes at the archer as she comes before him.
      - {until: {when: an archer is in front}, to: [0, 8], speed: 5}
      - {wait: 3, to: [1, 0], speed: 1.5}
      - {until: {when: an archer is in front}, to: [0, -6], speed: 5}
      - {wait: 4, to: [-20, 12], speed: 7.5}

  - {kind: wall, at: [0, 15.3], size: [45.2, 0.6, 1.6]}
  - {kind: wall, at: [0, -15.3], size: [45.2, 0.6, 1.6]}
  - {kind: wall, at: [22.3, 0], size: [0.6, 30, 1.6]}
  - {kind: wall, at: [-22.3, 0], size: [0.6, 30, 1.6]}
