format: 1
about: Walk towards the crate, and stop when it is in your way.
duration: 20
trainee: me
starts_with: walk

cast:
  - {id: me, kind: agent, at: [0, 0]}
  - id: crate
    kind: crate
    at: [12, 0]
    pattern:
      - until: {body: me, within: 4}
      - wait: 4
      - {to: [12, 8], speed: 2}
