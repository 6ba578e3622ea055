format: 1
about: Repair the pump with a teammate. It must be switched off, and its valve closed, before anyone works on it.
duration: 120
trainee: player
player: player
procedure: repair
background: {image: backgrounds/workshop.png, at: [0, 0], width: 18}

cast:
  - {id: player, kind: worker, at: [-2, -3], heading: 90, colour: "#2f7de1"}
  - {id: teammate, kind: worker, at: [2, -3], heading: 90}
  - {id: pump, kind: pump, at: [0, 3], state: running}
  - {id: panel, kind: panel, at: [-6, 2]}
  - {id: valve, kind: valve, at: [5, 3], state: open}

  - {kind: wall, at: [0, 6.15], size: [18.6, 0.3, 1.6]}
  - {kind: wall, at: [0, -6.15], size: [18.6, 0.3, 1.6]}
  - {kind: wall, at: [9.15, 0], size: [0.3, 12, 1.6]}
  - {kind: wall, at: [-9.15, 0], size: [0.3, 12, 1.6]}
