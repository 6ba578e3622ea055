format: 1
requirements:
  - {name: stays in the level, never: I am emitting "fell"}
