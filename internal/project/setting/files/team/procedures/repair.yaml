format: 1
about: Two workers make a pump safe, repair it, and start it again.

roles:
  operator: [controls]
  fitter: [tools]
actors: {player: operator, teammate: fitter}

start: running
end: running again
steps:
  switch the pump off:
    {from: running, to: stopped, action: switch, target: panel, by: controls, effects: {body: pump, state: stopped}}
  close the valve:
    {from: stopped, to: safe, action: turn valve, target: valve, by: tools, effects: {body: valve, state: closed}}
  repair the pump:
    {from: safe, to: repaired, action: repair, target: pump, by: tools, effects: {body: pump, state: repaired}}
  open the valve:
    {from: repaired, to: ready, action: turn valve, target: valve, by: tools, effects: {body: valve, state: open}}
  switch the pump on:
    {from: ready, to: running again, action: switch, target: panel, by: controls, effects: {body: pump, state: running}}
