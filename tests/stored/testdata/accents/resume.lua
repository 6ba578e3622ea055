-- Restores a ranger who is searching for a bear that he has lost sight of, and prints what he does next.
local behaviour, frozen = dofile(arg[1]), dofile(arg[2])
local scene, agent, saved = behaviour.Scene.new(), behaviour.Agent.new("me", 0), behaviour.Saved.new()
saved.numbers, saved.words = frozen.numbers, frozen.words
assert(agent:restore(saved), "it is refused")
for tick = 5, 8 do
  scene:begin(tick / 2)
  scene:add("me", "ranger")
  assert(agent:step(scene), agent.problem)
  print(agent:action(), agent:remembers("Ba\u{308}r-1"))
end
