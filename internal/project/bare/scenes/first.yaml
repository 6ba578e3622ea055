format: 1
trainee: me

cast:
  - {id: me, kind: agent, at: [0, 0]}
