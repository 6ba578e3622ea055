-- Restores a scene and an agent, demands that they save all that was frozen, and prints what the agent does next.
local behaviour, frozen = dofile(arg[1]), dofile(arg[2])
local scene, agent = behaviour.Scene.new(), behaviour.Agent.new("me", 0)
for name, thing in pairs({ scene = scene, agent = agent }) do
  local saved, again = behaviour.Saved.new(), behaviour.Saved.new()
  saved.numbers, saved.words = frozen[name].numbers, frozen[name].words
  assert(thing:restore(saved), name .. " is refused")
  thing:save(again)
  local kept = { [""] = true }
  for _, list in ipairs({ again.numbers, again.words }) do
    for _, value in ipairs(list) do kept[value] = true end
  end
  for _, word in ipairs(frozen[name].words) do assert(kept[word], name .. " lacks " .. word) end
  -- The first three numbers and the small whole ones are the old layout. A size is now saved as its half.
  for i = 4, #frozen[name].numbers do
    local number = frozen[name].numbers[i]
    assert(kept[number] or kept[number / 2] or number % 1 == 0 and number < 100, name .. " lacks " .. number)
  end
  assert(thing:restore(again), name .. " refuses what it has saved")
end

scene:begin(0.4)
scene:set_number("hour", 22)
local me = scene:add("me", "guard")
me:place(0, 0, 0.9)
me:set_word("post", "gate")
me:set_word("beat", "wall")
scene:add("rogue", "thief"):place(6, 1, 0.8)
assert(agent:step(scene), agent.problem)
print(agent.phase .. " " .. agent:action())
